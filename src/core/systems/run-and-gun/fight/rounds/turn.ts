import { findEffect, setEffect } from '../../../../fight/effects'
import type { RuleContext } from '../../../../fight/context'
import { currentTurn, finishTurn, firstOpenTurn, startTurn } from '../../../../fight/turns'
import { Refusal } from '../../../../refusal'
import { aimer } from '../attack/targets'
import type { CommandOf } from '../commands'
import { EFFECT } from '../effects'
import { climbIfRunIsOver } from '../movement/flight'
import type { Fight, Turn, Unit } from '../schema'
import { actingUnits, canAct, unitGroup, isFighting, ownTurn, rowName, unitAt } from '../units'
import { addTurn, hasTurnLeft } from './order'
import { checkNothingOpen } from './pending'

function ensureTurn(fight: Fight, unit: Unit): Turn {
  checkNothingOpen(fight)
  if (fight.round === 0) throw new Refusal('Start the first round before anyone acts.')
  if (unit.presence !== 'present') throw new Refusal(`${rowName(fight, unit)} is not in the fight.`)
  return ownTurn(fight, unit) ?? addTurn(fight, actingUnits(fight, unit))
}

/** Starts the unit's turn, in order or out of it. */
export function beginAction(fight: Fight, ctx: RuleContext, unit: Unit): void {
  const turn = ensureTurn(fight, unit)
  if (ctx.log && !actingUnits(fight, unit).some(isFighting))
    ctx.log.warn(`${rowName(fight, unit)} is out of the fight.`)
  fight.current = turn.id
  fight.lastRoll = null
  startTurn(fight, turn)
}

export function attackSpentText(fight: Fight, unit: Unit): string | undefined {
  if (findEffect(unit, EFFECT.noAttack)) return `${rowName(fight, unit)} has given up this attack.`
  return fight.round > 0 && unit.attackedIn === fight.round
    ? `${rowName(fight, unit)} has already used this round’s attack.`
    : undefined
}

export function spendAttack(fight: Fight, ctx: RuleContext, actors: readonly Unit[]): void {
  if (actors[0]) ctx.log?.warn(attackSpentText(fight, actors[0]))
  for (const actor of actors) actor.attackedIn = fight.round
}

export function spendMove(fight: Fight, ctx: RuleContext, actors: readonly Unit[]): void {
  if (actors[0]?.movedIn === fight.round)
    ctx.log?.warn(`${rowName(fight, actors[0])} has already moved this round.`)
  else if (ctx.log && actors[0] && findEffect(actors[0], EFFECT.collected))
    ctx.log.warn(`${rowName(fight, actors[0])} gave up this round’s move to pick up gear.`)
  for (const actor of actors) actor.movedIn = fight.round
}

/** This round's attack if it is still to come, or else the first that is not given up already. */
export function forgoNextAttack(fight: Fight, unit: Unit): void {
  const beforeOrder = fight.pending.some((step) => step.kind === 'round' && step.next === 'order')
  const thisRound = beforeOrder || (unit.attackedIn !== fight.round && hasTurnLeft(fight, unit))
  const givenUp = findEffect(unit, EFFECT.noAttack)?.ends.round ?? 0
  const round = Math.max(givenUp + 1, fight.round + (thisRound ? 0 : 1))
  const ends = { at: 'turn-end', unit: unit.id, round } as const
  setEffect(fight, unit, { kind: EFFECT.noAttack, value: 0, source: unit.id, ends })
}

export function closeTurn(fight: Fight, ctx: RuleContext, turn: Turn): void {
  finishTurn(fight, turn)
  let actor: Unit | undefined
  for (const id of turn.actors) {
    actor = unitAt(fight, id)
    // A wreck with a crew lingers until they have all had their turns.
    if (actor.lingers && actor.crew.length === 0) actor.lingers = false
    const aiming = aimer(fight, actor)
    if (aiming.aim.movesAfter) aiming.aim = { ...aiming.aim, movesAfter: false }
    if (ctx.log && actor.retreat?.promised && actor.retreat.round === fight.round)
      ctx.log.warn(`${rowName(fight, actor)} shared Tactical Mover, and has not retreated.`)
  }
  const group = actor && unitGroup(fight, actor)
  if (group?.run) climbIfRunIsOver(fight, ctx, group)
}

export function endUnitTurn(fight: Fight, ctx: RuleContext, unit: Unit): void {
  const turn = ownTurn(fight, unit)
  if (turn) closeTurn(fight, ctx, turn)
}

/** A turn ends by itself once its attack is used, unless a move was declared to follow. */
export function endTurnIfSpent(fight: Fight, ctx: RuleContext, unit: Unit): void {
  for (const { attackedIn } of actingUnits(fight, unit)) if (attackedIn !== fight.round) return
  const moveToCome = aimer(fight, unit).aim.movesAfter && unit.movedIn !== fight.round
  if (!moveToCome) endUnitTurn(fight, ctx, unit)
}

/** The first of a turn's actors who can act. */
export function turnActor(fight: Fight, turn: Turn | undefined): Unit | undefined {
  if (!turn) return undefined
  for (const id of turn.actors) {
    const actor = unitAt(fight, id)
    if (canAct(fight, actor)) return actor
  }
  return undefined
}

export function currentActor(fight: Fight): Unit | undefined {
  return turnActor(fight, currentTurn(fight))
}

/** Moves on when the current turn is over. It says whether it had to pass over a turn to do so. */
export function advance(fight: Fight, ctx: RuleContext): boolean {
  const current = currentTurn(fight)
  const turn = current && current.status !== 'done' ? current : firstOpenTurn(fight)
  fight.current = turn?.id ?? null
  if (!turn || turnActor(fight, turn)) return false
  closeTurn(fight, ctx, turn)
  return true
}

export function endTurn(fight: Fight, _command: unknown, ctx: RuleContext): void {
  checkNothingOpen(fight)
  const turn = currentTurn(fight)
  if (!turn) throw new Refusal('Everyone has acted. Start the next round.')
  const actor = turnActor(fight, turn)
  if (actor && turn.status === 'waiting') ctx.log?.say(`${rowName(fight, actor)} passes`)
  closeTurn(fight, ctx, turn)
}

export function actNow(fight: Fight, command: CommandOf<'actNow'>, ctx: RuleContext): void {
  const unit = unitAt(fight, command.unit)
  const turn = ensureTurn(fight, unit)
  if (turn.status === 'done') {
    ctx.log?.warn(`${rowName(fight, unit)} has already had a turn this round.`)
    turn.status = 'started'
    fight.passed = 0
  }
  fight.current = turn.id
}
