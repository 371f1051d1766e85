import { poolText } from '../../../../dice/notation'
import { unitLabel } from '../../../../fight/combatants'
import type { RuleContext } from '../../../../fight/context'
import { fixedAttack, fixedStrike } from '../attack/plan'
import type { CommandOf } from '../commands'
import { beginAction, endTurnIfSpent, endUnitTurn, spendAttack, spendMove } from '../rounds/turn'
import type { Fight, Strike, Unit } from '../schema'
import { outerBody, isUp, findPilot, unitAt } from '../units'

/** Sets a target alight with half the strike's dice. Of two fires, the larger stays. */
export function ignite(ctx: RuleContext, target: Unit, strike: Strike): void {
  const { attacker, weapon, die, piercing, ignores, dice } = strike
  const half = Math.floor(dice / 2)
  const burning = target.fire ? target.fire.dice * (target.fire.die + 1) : 0
  if (half * (die + 1) <= burning) return
  target.fire = { attacker, weapon, die, piercing, ignores, dice: half }
  ctx.log?.say(`${unitLabel(target)} catches fire: ${poolText(half, die)} next round`)
}

/** Opens this round's fire damage, and halves each fire for the next. */
export function burn(fight: Fight): void {
  const strikes: Strike[] = []
  for (const unit of fight.units) {
    const { fire } = unit
    if (fire === null) continue
    if (isUp(unit)) strikes.push(fixedStrike(fire, unit, fire.dice))
    fire.dice = Math.floor(fire.dice / 2)
    if (fire.dice === 0 || !isUp(unit)) unit.fire = null
  }
  if (strikes.length > 0) fight.pending.push(fixedAttack('fire', strikes))
}

/** It takes the victim's whole turn, or the attack of an ally in the same group. */
export function putOut(fight: Fight, command: CommandOf<'putOut'>, ctx: RuleContext): void {
  const unit = unitAt(fight, command.unit)
  const target = unitAt(fight, command.target)
  beginAction(fight, ctx, unit)
  if (!target.fire) ctx.log?.warn(`${unitLabel(target)} is not on fire.`)
  if (unit.group !== target.group) ctx.log?.warn(`${unitLabel(target)} is not in the same group.`)
  target.fire = null
  spendAttack(fight, ctx, [unit])
  ctx.log?.say(
    `${unitLabel(unit)} puts out the fire${unit.id === target.id ? '' : ` on ${unitLabel(target)}`}`,
  )

  const ownFire =
    unit.id === target.id ||
    (outerBody(fight, unit).id === target.id && findPilot(fight, target)?.id === unit.id)
  if (ownFire) spendMove(fight, ctx, [unit])
  if (ownFire && unit.squad === null) endUnitTurn(fight, ctx, unit)
  else endTurnIfSpent(fight, ctx, unit)
}
