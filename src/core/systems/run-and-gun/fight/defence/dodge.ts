import { unitLabel } from '../../../../fight/combatants'
import { typedOrRolled, type RuleContext } from '../../../../fight/context'
import type { CommandOf } from '../commands'
import { openStep } from '../rounds/pending'
import type { Fight, Step, Unit } from '../schema'
import { findPilot, isUp, outerBody, unitAt, unitsAt } from '../units'
import { dieFace, dieInUse, dieSides, setDieFace } from './defence'

/** The sides of the die that a unit has yet to roll this round, or 0. */
export function dieOwed(fight: Fight, unit: Unit): number {
  if ((unit.stats.dodgeDie === 0 && unit.stats.driveDie === 0) || !isUp(unit)) return 0
  const body = outerBody(fight, unit)
  return findPilot(fight, body) === unit && dieFace(body, unit) === 0 ? dieSides(body, unit) : 0
}

function rollDie(fight: Fight, ctx: RuleContext, unit: Unit, typed?: number): void {
  const body = outerBody(fight, unit)
  const face = typedOrRolled(ctx, typed, 1, dieSides(body, unit))
  setDieFace(body, unit, face)
  if (unit.side === 'party') {
    ctx.log?.say(`${unitLabel(unit)}’s ${dieInUse(body, unit)} die shows ${face}`)
    fight.lastRoll = { kind: 'dodge', unit: unit.id }
  }
}

/** Rolls the dice that enemies and mooks owe, and asks the players for theirs. */
export function callForDice(fight: Fight, ctx: RuleContext, units: readonly Unit[]): void {
  if (fight.round === 0) return
  const players: number[] = []
  for (const unit of units) {
    if (dieOwed(fight, unit) === 0) continue
    if (unit.side === 'party' && unit.squad === null && !unit.protected) players.push(unit.id)
    else rollDie(fight, ctx, unit)
  }
  if (players.length > 0) fight.pending.push({ kind: 'dodge', units: players })
}

export function nextToRoll(fight: Fight, step: Step<'dodge'>): Unit | undefined {
  const id = step.units.find((unit) => dieOwed(fight, unitAt(fight, unit)) > 0)
  return id === undefined ? undefined : unitAt(fight, id)
}

export function dodgeDie(
  fight: Fight,
  { total, all }: CommandOf<'dodgeDie'>,
  ctx: RuleContext,
): void {
  for (const unit of unitsAt(fight, openStep(fight, 'dodge').units)) {
    if (dieOwed(fight, unit) === 0) continue
    rollDie(fight, ctx, unit, total)
    if (!all) return
  }
}
