import { missing } from '../lookup'
import { endEffectsAt } from './effects'
import type { Fight, Id, Turn } from './schema'

type TurnOf<F extends Fight> = F['turns'][number]

/** The turn at a place in the order. */
export function turnAt<F extends Fight>({ turns, order }: F, place: number): TurnOf<F> {
  return turns[order[place] ?? -1] ?? missing(order, place)
}

/** Turns are sorted by insertion, which costs a tenth of calling `sort`, until one has this far to go. */
const SHORT = 32

const slotOf = (turns: readonly Turn[], id: Id) => (turns[id] as Turn).slot

function sorted(turns: readonly Turn[]): Id[] {
  return [...turns.keys()].sort((one, other) => slotOf(turns, one) - slotOf(turns, other))
}

function orderOf(turns: readonly Turn[]): Id[] {
  const order: Id[] = []
  for (let id = 0; id < turns.length; id++) {
    const { slot } = turns[id] as Turn
    let place = order.push(id) - 1
    for (; place > 0 && slotOf(turns, order[place - 1] as Id) > slot; place--) {
      if (id - place === SHORT) return sorted(turns)
      order[place] = order[place - 1] as Id
    }
    order[place] = id
  }
  return order
}

/** Fixes the round's order. Each turn's id must be its position in the list. */
export function setOrder<F extends Fight>(fight: F, turns: TurnOf<F>[]): void {
  fight.turns = turns
  fight.order = orderOf(turns)
  fight.passed = 0
  fight.current = null
}

/** Gives a newcomer a place without moving anyone else. A place already passed comes next. */
export function insertTurn<F extends Fight>(fight: F, turn: TurnOf<F>): void {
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

export function currentTurn<F extends Fight>(fight: F): TurnOf<F> | undefined {
  return fight.current === null ? undefined : fight.turns[fight.current]
}

/** The combatant's turn now, or else their first one this round. */
export function turnOf<F extends Fight>(fight: F, unit: Id): TurnOf<F> | undefined {
  const current = currentTurn(fight)
  if (current && isActorIn(current, unit)) return current
  for (const turn of fight.turns) if (isActorIn(turn, unit)) return turn
  return undefined
}

function isActorIn({ actors }: Turn, unit: Id): boolean {
  for (const actor of actors) if (actor === unit) return true
  return false
}

function endEffectsOf(fight: Fight, { actors }: Turn, moment: 'turn-start' | 'turn-end'): void {
  const { units } = fight
  for (let index = 0; index < actors.length; index++) {
    const id = actors[index] as Id
    endEffectsAt(fight, moment, units[id] ?? missing(units, id))
  }
}

/** A turn starts with its first action, so that a tie can be played in any order. */
export function startTurn(fight: Fight, turn: Turn): void {
  if (turn.status !== 'waiting') return
  turn.status = 'started'
  endEffectsOf(fight, turn, 'turn-start')
}

export function finishTurn(fight: Fight, turn: Turn): void {
  startTurn(fight, turn)
  turn.status = 'done'
  endEffectsOf(fight, turn, 'turn-end')
}

/** The first turn in the order that is not done. */
export function firstOpenTurn<F extends Fight>(fight: F): TurnOf<F> | undefined {
  for (; fight.passed < fight.order.length; fight.passed++) {
    const turn = turnAt(fight, fight.passed)
    if (turn.status !== 'done') return turn
  }
  return undefined
}
