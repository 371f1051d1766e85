/** A fixed order, one turn each. */
import { currentActor, turnActor } from '../../../fight/actors'
import { turnOrder } from '../../../fight/turn-order'
import { currentTurn, setOrder } from '../../../fight/turns'
import { clamp } from '../../../limits'
import { at } from '../../../lookup'
import { actionsLeft, isOut, type Fight, type Unit } from './state'

export const order = turnOrder<Unit>({
  isOut,
  slot: ({ rank }) => rank,
  // Cover dice last until their owner's next turn begins, which is here.
  onTurn: (unit) => Object.assign(unit, { used: 0, exposed: 0, coverSpent: 0 }),
  canGoOn: (unit) => actionsLeft(unit) > 0,
})

export const inOrder = (fight: Fight) =>
  fight.units
    .filter((unit) => unit.presence === 'present' && !unit.protected)
    .sort((one, other) => one.rank - other.rank)

/** Moves a combatant to a place in the order, counted from 1, from now on. */
export function reorder(fight: Fight, unit: Unit, place: number): void {
  const all = inOrder(fight)
  if (!all.some(({ id }) => id === unit.id)) return
  const ranks = all.map(({ rank }) => rank)
  const others = all.filter(({ id }) => id !== unit.id)
  others
    .toSpliced(clamp(place - 1, 0, others.length), 0, unit)
    .forEach((one, index) => (one.rank = at(ranks, index)))
  const [turn, actor] = [currentTurn(fight), currentActor(fight)]
  for (const one of fight.turns) one.slot = turnActor(fight, one).rank
  setOrder(fight, fight.turns)
  // Whoever is in the middle of their turn finishes it.
  if (turn && actor && actor.used > 0) fight.current = turn.id
  order.advance(fight)
}
