import type { MenuCommand } from '../api/events'
import { pressKey } from '../ui/keys'
import { isTextField } from '../ui/text-field'

const CHORDS: Partial<Record<MenuCommand, string>> = {
  undo: 'Ctrl+Z',
  redo: 'Ctrl+Shift+Z',
  palette: 'Ctrl+K',
}

/** A menu item presses its own key, so that the two do the same on every screen. */
export function pressMenuKey(command: MenuCommand): void {
  const chord = CHORDS[command]
  if (!chord || pressKey(chord)) return
  // A browser gives a field its own undo only for a key that a person pressed.
  if ((command === 'undo' || command === 'redo') && isTextField(document.activeElement))
    document.execCommand(command)
}
