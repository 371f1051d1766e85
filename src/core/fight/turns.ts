import { missing } from '../lookup'
import { endEffectsAt } from './effects'
import type { Fight, Id, Turn } from './schema'
import { unitAt } from './units'

type TurnIn<F extends Fight> = F['turns'][number]

/** The turn at a place in the order. */
export function turnAt<F extends Fight>({ turns, order }: F, place: number): TurnIn<F> {
  return turns[order[place] ?? -1] ?? missing(order, place)
}

/** Fixes the round's order. Each turn's id must be its position in the list. */
export function setOrder<F extends Fight>(fight: F, turns: TurnIn<F>[]): void {
  fight.turns = turns
  fight.order = turns.toSorted((one, other) => one.slot - other.slot).map(({ id }) => id)
  fight.passed = 0
  fight.current = null
}

/** Gives a newcomer a place without moving anyone else. A place already passed comes next. */
export function insertTurn<F extends Fight>(fight: F, turn: TurnIn<F>): void {
  let low = 0
  let high = fight.order.length
  while (low < high) {
    const middle = (low + high) >> 1
    if (turnAt(fight, middle).slot <= turn.slot) low = middle + 1
    else high = middle
  }
  fight.turns.push(turn)
  fight.order = fight.order.toSpliced(low, 0, turn.id)
  fight.passed = Math.min(fight.passed, low)
}

export function currentTurn<F extends Fight>(fight: F): TurnIn<F> | undefined {
  return fight.current === null ? undefined : fight.turns[fight.current]
}

/** The combatant's turn now, or else their first one this round. */
export function findTurn<F extends Fight>(fight: F, unit: Id): TurnIn<F> | undefined {
  const current = currentTurn(fight)
  if (current?.actors.includes(unit)) return current
  return fight.turns.find(({ actors }) => actors.includes(unit))
}

function endTurnEffects(fight: Fight, { actors }: Turn, moment: 'turn-start' | 'turn-end'): void {
  for (const id of actors) endEffectsAt(fight, moment, unitAt(fight, id))
}

/** A turn starts with its first action, so that a tie can be played in any order. */
export function startTurn(fight: Fight, turn: Turn): void {
  if (turn.status !== 'waiting') return
  turn.status = 'started'
  endTurnEffects(fight, turn, 'turn-start')
}

export function finishTurn(fight: Fight, turn: Turn): void {
  startTurn(fight, turn)
  turn.status = 'done'
  endTurnEffects(fight, turn, 'turn-end')
}

/** The first turn in the order that is not done. */
export function firstOpenTurn<F extends Fight>(fight: F): TurnIn<F> | undefined {
  for (; fight.passed < fight.order.length; fight.passed++) {
    const turn = turnAt(fight, fight.passed)
    if (turn.status !== 'done') return turn
  }
  return undefined
}

/** Makes the first open turn that can be played the current one, and uses up any before it. */
export function moveToNextTurn<F extends Fight>(fight: F, canPlay: (turn: TurnIn<F>) => boolean) {
  let next = firstOpenTurn(fight)
  for (; next && !canPlay(next); next = firstOpenTurn(fight)) finishTurn(fight, next)
  fight.current = next?.id ?? null
  return next
}
