import { useEventListener } from '@vueuse/core'
import { report } from '../../app/report'
import { overlay } from '../../palette/overlay'
import { readKey, type Press } from '../../ui/keys'
import { dialog } from '../dialogs/dialog'
import { useFlow } from '../flow-store'
import { STARTS_NUMBER, useKeyActions } from './key-actions'

export const FIELD_ID = 'roll-field'

export function inDialog(): boolean {
  return (dialog.value ?? overlay.value) !== undefined || useFlow().question.kind === 'form'
}

const controlAt = (target: EventTarget | null) =>
  target instanceof Element ? target.closest('button, a') : null

/** The tracker's keyboard. It listens on the window, so no click can take the keys away. */
export function useTrackerKeys(): void {
  const fightAction = useKeyActions()

  /** A click leaves the focus on a button, but only one that was tabbed to takes Enter and Space. */
  let clicked: Element | null = null
  useEventListener(window, 'pointerdown', ({ target }) => (clicked = controlAt(target)))

  function actionFor(press: Press, { target, repeat }: KeyboardEvent): (() => void) | undefined {
    const { name } = press
    const within = (selector: string) =>
      target instanceof Element && target.closest(selector) !== null
    if (
      inDialog() ||
      within(`input:not(#${FIELD_ID}), textarea, select, [role=menu], [role=dialog]`)
    )
      return undefined
    const control = controlAt(target)
    if ((name === 'Enter' || name === 'Space') && control && control !== clicked) return undefined
    return name === 'Enter' && repeat ? () => undefined : fightAction(press)
  }

  useEventListener(window, 'keydown', (event) => {
    const press = readKey(event)
    if (press.name === 'Tab') clicked = null
    const action = actionFor(press, event)
    if (action) {
      event.preventDefault()
      try {
        action()
      } catch (error) {
        report(error)
      }
    } else if (
      !inDialog() &&
      STARTS_NUMBER.test(press.latin) &&
      !(event.target instanceof HTMLInputElement)
    ) {
      document.getElementById(FIELD_ID)?.focus()
    }
  })
}
