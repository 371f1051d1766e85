import { useEventListener } from '@vueuse/core'
import { nextTick } from 'vue'
import { readKey, UNDO_KEYS } from '../../ui/keys'
import { isTextField } from '../../ui/text-field'
import { useCampaign } from '../store'
import { finishTyping } from '../typing'

/** Undo and redo for the campaign. Text that is still being typed keeps the field's own undo. */
export function useUndoKeys(): void {
  const store = useCampaign()
  let typedIn: EventTarget | null = null
  useEventListener('input', ({ target }) => (typedIn = target))
  useEventListener('focusout', () => (typedIn = null))

  function isTyping(): boolean {
    const field = document.activeElement
    return field === typedIn && isTextField(field) && field.value !== ''
  }

  useEventListener('keydown', (event) => {
    const { chord } = readKey(event)
    // Enter ends the typing, unless it only starts a new line.
    if (chord === 'Enter' && (event.defaultPrevented || typedIn instanceof HTMLInputElement))
      typedIn = null
    const way = UNDO_KEYS[chord]
    if (!way || isTyping() || document.querySelector('[role=dialog]')) return
    event.preventDefault()
    // A field that has just been emptied is a step too, and the one to take back.
    finishTyping()
    // The field must be drawn with that step first, or it would see no change when it is undone.
    void nextTick(store[way])
  })
}
