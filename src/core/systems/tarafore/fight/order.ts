/** Initiative, rolled each round, and one action each. */
import { canAct, turnActor } from '../../../fight/actors'
import { unitLabel } from '../../../fight/combatants'
import { sumParts, type Part } from '../../../fight/parts'
import { rollStep } from '../../../fight/roll-step'
import { beginRound, giveTurns } from '../../../fight/rounds'
import type { Id } from '../../../fight/schema'
import type { RuleContext } from '../../../fight/context'
import { currentTurn, finishTurn, insertTurn } from '../../../fight/turns'
import { moveToNextTurn, setOrder, startTurn } from '../../../fight/turns'
import { at } from '../../../lookup'
import { plain } from '../../../words'
import { settings } from '../rulings'
import { SHOTS_STEP, stopCoverFire, sweep } from './cover-fire'
import { JUDGE, loaded, plainTest, woundPenalty, type Fight, type Turn, type Unit } from './state'
import { findZone, isHeldUp } from './zones'

export function findTurn(fight: Fight, unit: Unit): Turn | undefined {
  const turn = unit.turn === null ? undefined : fight.turns[unit.turn]
  return turn?.actors[0] === unit.id ? turn : undefined
}

/** All that comes off the next initiative roll. */
export function initiativePenalties(fight: Fight, unit: Unit): Part[] {
  const parts: Part[] = unit.delays.map((delay) => ({ ...delay }))
  woundPenalty(fight, unit, parts)
  return parts
}

function rollInitiative(fight: Fight, unit: Unit, id: Id, ctx: RuleContext, typed?: number): Turn {
  const penalties = initiativePenalties(fight, unit)
  const rolled = rollStep(ctx, plainTest, typed).outcome
  if (unit.delays.length > 0) unit.delays = []
  unit.turn = id
  const slot = 0 - (unit.sheet.reaction + rolled + sumParts(penalties))
  return { id, actors: [unit.id], slot, status: 'waiting', rolled, penalties }
}

/** Whether a turn can be played. Losing one ends a stun. */
function canPlay(fight: Fight, turn: Turn, ctx: RuleContext): boolean {
  const unit = turnActor(fight, turn)
  if (!canAct(JUDGE, unit)) return false
  if (unit.stunned) {
    unit.stunned = false
    ctx.log?.cite('stun', `${unitLabel(unit)} is stunned, and loses the turn`)
    return false
  }
  if (fight.zones.length > 0 && loaded(fight, unit) < SHOTS_STEP)
    stopCoverFire(fight, unit, ctx, 'out of ammunition')
  return true
}

/** Runs after every command. It moves on to whoever is next, once no attack is left to roll. */
export function advance(fight: Fight, ctx: RuleContext, changed?: Id): void {
  sweep(fight, ctx, changed)
  if (isHeldUp(fight)) return
  const turn = currentTurn(fight)
  if (turn && turn.status !== 'done') {
    if (canPlay(fight, turn, ctx)) return
    finishTurn(fight, turn)
  }
  const next = moveToNextTurn(fight, (one) => canPlay(fight, one, ctx))
  if (next) startTurn(fight, next)
}

const MOST_LOGGED = 12

function orderText(fight: Fight): string {
  const first = fight.order.slice(0, MOST_LOGGED).map((id) => {
    const turn = at(fight.turns, id)
    return `${unitLabel(turnActor(fight, turn))} (${plain(0 - turn.slot)})`
  })
  return first.join(', ') + (fight.order.length > MOST_LOGGED ? '…' : '')
}

/** `typed` has the dice that were called out, by combatant. */
export function nextRound(
  fight: Fight,
  typed: Readonly<Record<Id, number | undefined>>,
  ctx: RuleContext,
): void {
  beginRound(fight, ctx)
  const acts = (unit: Unit) => canAct(JUDGE, unit)
  giveTurns(fight, acts, (unit, id) => rollInitiative(fight, unit, id, ctx, typed[unit.id]))
  ctx.log?.cite('dice', `Initiative: ${orderText(fight)}`)
}

/** Rolls initiative for a newcomer, or for someone who is up again. */
export function seat(fight: Fight, unit: Unit, ctx: RuleContext): void {
  if (fight.round === 0 || !canAct(JUDGE, unit) || findTurn(fight, unit)) return
  insertTurn(fight, rollInitiative(fight, unit, fight.turns.length, ctx))
}

/** Out of order. One who has acted gets a fresh turn. */
export function actNow(fight: Fight, unit: Unit): void {
  const turn = findTurn(fight, unit)
  if (!turn) return
  if (turn.status === 'done') turn.status = 'waiting'
  startTurn(fight, turn)
  fight.current = turn.id
}

/** Changes this round's initiative. Whoever is now highest, and has yet to act, is next. */
export function shiftInitiative(fight: Fight, turn: Turn, change: Part): void {
  turn.penalties.push(change)
  turn.slot -= change.value
  setOrder(fight, fight.turns)
}

export function delay(fight: Fight, unit: Unit, label: string, cost: number): void {
  if (cost === 0) return
  const penalty = { label, value: -cost, ruling: 'handling' }
  const turn = settings(fight.rules).handling === 'now' ? findTurn(fight, unit) : undefined
  if (turn && turn.status !== 'done') shiftInitiative(fight, turn, penalty)
  else unit.delays.push(penalty)
}

/** The action is spent, and with it whatever was for that action alone. */
export function endTurn(fight: Fight, unit: Unit, ctx: RuleContext): void {
  sweep(fight, ctx, unit.id)
  // Cover fire that has yet to attack is part of the action that being dazed spoils.
  if (!findZone(fight, unit)?.owed.length) unit.dazed = false
  const turn = findTurn(fight, unit)
  if (turn && turn.status !== 'done') finishTurn(fight, turn)
}
