import { useEventListener } from '@vueuse/core'
import { report } from '../../app/report'
import { openOverlay, overlay } from '../../palette/overlay'
import { readKey, UNDO_KEYS, type Press } from '../../ui/keys'
import { dialog } from '../dialogs/dialog'
import { useFight } from '../fight-store'
import { useFlow } from '../flow-store'
import { useBadges } from '../order/badge-store'
import { useView } from '../view-store'
import { REOPEN_KEY, useBindings } from './bindings'

export const FIELD_ID = 'roll-field'
const STARTS_NUMBER = /^[\d(+−-]$/

export function inDialog(): boolean {
  return (dialog.value ?? overlay.value) !== undefined || useFlow().question.kind === 'form'
}

const controlAt = (target: EventTarget | null) =>
  target instanceof Element ? target.closest('button, a') : null

/** The tracker's keyboard. It listens on the window, so no click can take the keys away. */
export function useTrackerKeys(): void {
  const store = useFight()
  const view = useView()
  const flow = useFlow()
  const badges = useBadges()
  const bindings = useBindings()

  /** A click leaves the focus on a button, but only one that was tabbed to takes Enter and Space. */
  let clicked: Element | null = null
  useEventListener(window, 'pointerdown', ({ target }) => (clicked = controlAt(target)))

  function commandFor(name: string): (() => void) | undefined {
    const command = bindings.commandForKey(name)
    if (command === REOPEN_KEY) return store.reopen
    const offer =
      command &&
      (view.offers.find((one) => one.key === command) ??
        view.rowOffers.find((one) => one.key === command))
    return offer ? () => flow.take(offer) : undefined
  }

  function rowFor({ name, shift }: Press): (() => void) | undefined {
    const row = badges.rowFor(shift ? `⇧${name}` : name) ?? badges.rowFor(name)
    const lead = row && store.tracker.lead(store.fight, row)
    return row && lead !== undefined ? () => flow.pickRow(lead, row.units) : undefined
  }

  function plainKey(press: Press): (() => void) | undefined {
    const { name, ownName, latin } = press
    if (name === '?') return () => openOverlay({ name: 'keys' })
    if (/^[1-9]$/.test(name) && flow.question.kind === 'choose')
      return () => flow.chooseOption(Number(name) - 1)
    bindings.adopt(press)
    const action = bindings.isChosen(ownName)
      ? commandFor(ownName)
      : (rowFor(press) ?? commandFor(name) ?? commandFor(ownName))
    // A key with no use now must not land in the field, where it would block the next ones.
    return action ?? (latin && !STARTS_NUMBER.test(latin) ? () => undefined : undefined)
  }

  function actionFor(press: Press, { target, repeat }: KeyboardEvent): (() => void) | undefined {
    const { name, chord, modified } = press
    const within = (selector: string) =>
      target instanceof Element && target.closest(selector) !== null
    if (
      inDialog() ||
      within(`input:not(#${FIELD_ID}), textarea, select, [role=menu], [role=dialog]`)
    )
      return undefined
    const way = UNDO_KEYS[chord]
    if (modified) return way && store[way]
    if (name === 'Escape') return flow.cancel
    const control = controlAt(target)
    if ((name === 'Enter' || name === 'Space') && control && control !== clicked) return undefined
    if (name === 'Enter') return repeat ? () => undefined : flow.submit
    return flow.text === '' ? plainKey(press) : undefined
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
