import { unitLabel } from '../../../../fight/combatants'
import { addEffect } from '../../../../fight/effects'
import { part, partsText, type Part } from '../../../../fight/parts'
import { typedOrRolled, type RuleContext } from '../../../../fight/context'
import { CLOSE } from '../../bands'
import { bestItem } from '../../sheet/derive'
import { weaponHolder, useAmmo, weaponFor } from '../attack/arms'
import { findShooters } from '../attack/attack'
import type { CommandOf } from '../commands'
import { EFFECT, giveCover, untilNextTurn } from '../effects'
import { isAloft } from '../movement/range'
import { beginAction, endTurnIfSpent, endUnitTurn, spendAttack, spendMove } from '../rounds/turn'
import type { Fight, Unit } from '../schema'
import { actingUnits, outerBody, unitGroup, rowName, unitAt } from '../units'

const FORTIFIED = 5

/** The terrain's cover or a shield's, whichever is better, and what talents add to any. */
export function coverBonus(fight: Fight, unit: Unit, typed?: number, parts?: Part[]): number {
  const group = unitGroup(fight, unit)
  const terrain = typed ?? (isAloft(group) ? 0 : group.terrain.cover)
  const shield = unit.ride === null ? bestItem(unit.items, 'shield') : 0
  const base =
    shield > terrain
      ? part(parts, 'shield', shield)
      : part(parts, group.terrain.name || 'terrain', Math.max(0, terrain))
  return base > 0 ? base + part(parts, 'talents', unit.perks.coverBonus) : 0
}

export function takeCover(fight: Fight, command: CommandOf<'takeCover'>, ctx: RuleContext): void {
  const { bonus } = command
  const unit = unitAt(fight, command.unit)
  const actors = actingUnits(fight, unit)
  beginAction(fight, ctx, unit)
  const parts = ctx.log && []
  const cover = coverBonus(fight, unit, bonus, parts)
  if (bonus !== undefined && bonus > FORTIFIED)
    ctx.log?.warn(`Even fortified cover gives only +${FORTIFIED}.`)
  if (unitGroup(fight, unit).drop) ctx.log?.warn('No one can take cover while dropping.')
  else if (cover === 0) ctx.log?.warn('There is no cover here.')
  if (outerBody(fight, unit).chassis) ctx.log?.warn('A vehicle takes cover only by the GM’s leave.')
  spendAttack(fight, ctx, actors)
  spendMove(fight, ctx, actors)
  for (const actor of actors) giveCover(fight, outerBody(fight, actor), actor, cover)
  ctx.log?.say(`${rowName(fight, unit)} takes cover: +${cover}`, partsText(parts ?? []))
  endUnitTurn(fight, ctx, unit)
}

/** One member of a squad gives it, and the rest can still attack. */
export function coverFire(fight: Fight, command: CommandOf<'coverFire'>, ctx: RuleContext): void {
  const unit = findShooters(fight, unitAt(fight, command.unit))[0] as Unit
  const ally = outerBody(fight, unitAt(fight, command.ally))
  beginAction(fight, ctx, unit)
  const choice = command.weapon ?? weaponFor(fight, unit, CLOSE)
  if (choice) useAmmo(fight, ctx, weaponHolder(fight, unit, choice), choice.slot)
  else ctx.log?.warn(`${unitLabel(unit)} has no loaded gun.`)
  if (ally.id === unit.id || ally.side !== unit.side) ctx.log?.warn('Cover fire is for an ally.')
  spendAttack(fight, ctx, [unit])

  const value = typedOrRolled(ctx, command.total, 1, unit.stats.gd)
  const ends = untilNextTurn(fight, unit, 'turn-start')
  addEffect(fight, ally, { kind: EFFECT.coverFire, value, source: unit.id, ends })
  fight.lastRoll = { kind: 'cover-fire', unit: ally.id }
  const text = `${unitLabel(unit)} gives ${unitLabel(ally)} cover fire: +${value}`
  ctx.log?.cite('coverFire', text, `d${unit.stats.gd} ${value}`)
  endTurnIfSpent(fight, ctx, unit)
}
