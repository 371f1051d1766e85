import { at } from '../lookup'
import { endEffectsAt } from './effects'
import type { Fight, Id, Turn } from './schema'

type TurnOf<F extends Fight> = F['turns'][number]

/** Fixes the round's order. Each turn's id must be its position in the list. */
export function setOrder<F extends Fight>(fight: F, turns: TurnOf<F>[]): void {
  fight.turns = turns
  fight.order = turns.map((turn) => turn.id).sort((a, b) => at(turns, a).slot - at(turns, b).slot)
  fight.passed = 0
  fight.current = null
}

/** Gives a newcomer a place without moving anyone else. A place already passed comes next. */
export function insertTurn<F extends Fight>(fight: F, turn: TurnOf<F>): void {
  let low = 0
  let high = fight.order.length
  while (low < high) {
    const middle = (low + high) >> 1
    if (at(fight.turns, at(fight.order, middle)).slot <= turn.slot) low = middle + 1
    else high = middle
  }
  fight.turns.push(turn)
  fight.order = fight.order.toSpliced(low, 0, turn.id)
  fight.passed = Math.min(fight.passed, low)
}

export function currentTurn<F extends Fight>(fight: F): TurnOf<F> | undefined {
  return fight.current === null ? undefined : fight.turns[fight.current]
}

/** The combatant's turn now, or else their first one this round. */
export function turnOf<F extends Fight>(fight: F, unit: Id): TurnOf<F> | undefined {
  const current = currentTurn(fight)
  return current?.actors.includes(unit)
    ? current
    : fight.turns.find((turn) => turn.actors.includes(unit))
}

/** A turn starts with its first action, so that a tie can be played in any order. */
export function startTurn(fight: Fight, turn: Turn): void {
  if (turn.status !== 'waiting') return
  turn.status = 'started'
  for (const actor of turn.actors) endEffectsAt(fight, 'turn-start', at(fight.units, actor))
}

export function finishTurn(fight: Fight, turn: Turn): void {
  startTurn(fight, turn)
  turn.status = 'done'
  for (const actor of turn.actors) endEffectsAt(fight, 'turn-end', at(fight.units, actor))
}

/** The first turn in the order that is not done. */
export function firstOpenTurn<F extends Fight>(fight: F): TurnOf<F> | undefined {
  for (; fight.passed < fight.order.length; fight.passed++) {
    const turn = at(fight.turns, at(fight.order, fight.passed))
    if (turn.status !== 'done') return turn
  }
  return undefined
}
