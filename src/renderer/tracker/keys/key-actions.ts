import { openOverlay } from '../../palette/overlay'
import { UNDO_KEYS, type Press } from '../../ui/keys'
import { useFight } from '../fight-store'
import { useFlow } from '../flow-store'
import { useBadges } from '../order/badge-store'
import { useView } from '../view-store'
import { REOPEN_KEY, useBindings } from './bindings'

export const STARTS_NUMBER = /^[\d(+−-]$/
/** Any letter but those that can follow a digit in dice, as in `1d6` and `2x3`. */
const ENDS_NUMBER = /^(?![DX])[A-Z]$/

/** Gives what a key does in the fight. A key that does nothing here is typed into the roll field. */
export function useKeyActions(): (press: Press) => (() => void) | undefined {
  const store = useFight()
  const view = useView()
  const flow = useFlow()
  const badges = useBadges()
  const bindings = useBindings()

  function commandFor(name: string): (() => void) | undefined {
    const command = bindings.commandForKey(name)
    if (command === REOPEN_KEY) return store.reopen
    const menuItem =
      command &&
      (view.menu.find((one) => one.key === command) ??
        view.rowMenu.find((one) => one.key === command))
    return menuItem ? () => flow.take(menuItem) : undefined
  }

  function rowFor({ name, shift }: Press): (() => void) | undefined {
    const row = badges.rowFor(shift ? `⇧${name}` : name) ?? badges.rowFor(name)
    const lead = row && store.tracker.lead(store.fight, row)
    return row && lead !== undefined ? () => flow.pickRow(lead, row.units) : undefined
  }

  function plainKey(press: Press): (() => void) | undefined {
    const { name, ownName, latin } = press
    if (name === '?') return () => openOverlay({ name: 'keys' })
    bindings.adopt(press)
    const action = bindings.isChosen(ownName)
      ? commandFor(ownName)
      : (rowFor(press) ?? commandFor(name) ?? commandFor(ownName))
    // A key with no use now must not land in the field, where it would block the next ones.
    return action ?? (latin && !STARTS_NUMBER.test(latin) ? () => undefined : undefined)
  }

  /** A letter after an option's digit takes that option, and then does its own work. */
  function takeOptionFirst(press: Press) {
    flow.submit()
    if (flow.question.kind !== 'form' && !flow.refusal) plainKey(press)?.()
  }

  return (press) => {
    const way = UNDO_KEYS[press.chord]
    if (press.modified) return way && store[way]
    if (press.name === 'Escape') return flow.cancel
    if (press.name === 'Enter') return flow.submit
    if (flow.text === '') return plainKey(press)
    if (flow.picked !== undefined && ENDS_NUMBER.test(press.name))
      return () => takeOptionFirst(press)
  }
}
