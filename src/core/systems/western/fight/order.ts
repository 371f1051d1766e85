/** A fixed order, one turn each. */
import type { Table } from '../../../encounter/table'
import {
  currentTurn,
  finishTurn,
  firstOpenTurn,
  insertTurn,
  setOrder,
  startTurn,
} from '../../../encounter/turns'
import { canAct, currentActor, turnActor } from '../../../fight/actors'
import { unitTurns } from '../../../fight/indexes'
import { beginRound, giveTurns } from '../../../fight/rounds'
import { clamp } from '../../../limits'
import { at } from '../../../lookup'
import { actionsLeft, isOut, type Fight, type Unit } from './state'

const JUDGE = { isOut }
const acts = (unit: Unit) => canAct(JUDGE, unit)
const turnOf = (fight: Fight, { id }: Unit) => unitTurns(fight, id)[0]

function turnFor(unit: Unit, id: number): Fight['turns'][number] {
  return { id, actors: [unit.id], slot: unit.rank, status: 'waiting' }
}

/** Cover dice last until their owner's next turn begins, which is here. */
function open(fight: Fight, turn: Fight['turns'][number]): void {
  fight.current = turn.id
  if (turn.status !== 'waiting') return
  startTurn(fight, turn)
  const unit = turnActor(fight, turn)
  unit.used = 0
  unit.exposed = 0
  unit.coverSpent = 0
}

/** Moves on once the actor has nothing left to do, and past anyone who is out. */
export function advance(fight: Fight, ending = false): void {
  const [turn, actor] = [currentTurn(fight), currentActor(fight)]
  if (turn && actor) {
    if (!ending && acts(actor) && actionsLeft(actor) > 0) return
    finishTurn(fight, turn)
  }
  for (let next = firstOpenTurn(fight); next; next = firstOpenTurn(fight)) {
    if (acts(turnActor(fight, next))) return open(fight, next)
    finishTurn(fight, next)
  }
  fight.current = null
}

export function nextRound(fight: Fight, table: Table): void {
  beginRound(fight, table)
  giveTurns(fight, acts, turnFor)
  advance(fight)
}

/** Gives a newcomer, or someone who is up again, a turn in this round. */
export function seat(fight: Fight, unit: Unit): void {
  if (fight.round === 0 || !acts(unit) || turnOf(fight, unit)) return
  insertTurn(fight, turnFor(unit, fight.turns.length))
}

/** Out of order, for this round only. One who has acted gets a fresh turn. */
export function actNow(fight: Fight, unit: Unit): void {
  seat(fight, unit)
  const turn = turnOf(fight, unit)
  if (!turn || !acts(unit)) return
  if (turn.status === 'done') turn.status = 'waiting'
  open(fight, turn)
}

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
  advance(fight)
}
