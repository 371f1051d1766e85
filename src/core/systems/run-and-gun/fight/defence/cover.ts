import { unitLabel } from '../../../../fight/combatants'
import { addEffect } from '../../../../fight/effects'
import { part, partsText, type Part } from '../../../../fight/parts'
import { typedOrRolled, type Table } from '../../../../fight/table'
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

export function takeCover(fight: Fight, command: CommandOf<'takeCover'>, table: Table): void {
  const { bonus } = command
  const unit = unitAt(fight, command.unit)
  const actors = actingUnits(fight, unit)
  beginAction(fight, table, unit)
  const parts = table.log && []
  const cover = coverBonus(fight, unit, bonus, parts)
  if (bonus !== undefined && bonus > FORTIFIED)
    table.log?.warn(`Even fortified cover gives only +${FORTIFIED}.`)
  if (unitGroup(fight, unit).drop) table.log?.warn('No one can take cover while dropping.')
  else if (cover === 0) table.log?.warn('There is no cover here.')
  if (outerBody(fight, unit).chassis)
    table.log?.warn('A vehicle takes cover only by the GM’s leave.')
  spendAttack(fight, table, actors)
  spendMove(fight, table, actors)
  for (const actor of actors) giveCover(fight, outerBody(fight, actor), actor, cover)
  table.log?.say(`${rowName(fight, unit)} takes cover: +${cover}`, partsText(parts ?? []))
  endUnitTurn(fight, table, unit)
}

/** One member of a squad gives it, and the rest can still attack. */
export function coverFire(fight: Fight, command: CommandOf<'coverFire'>, table: Table): void {
  const unit = findShooters(fight, unitAt(fight, command.unit))[0] as Unit
  const ally = outerBody(fight, unitAt(fight, command.ally))
  beginAction(fight, table, unit)
  const choice = command.weapon ?? weaponFor(fight, unit, CLOSE)
  if (choice) useAmmo(fight, table, weaponHolder(fight, unit, choice), choice.slot)
  else table.log?.warn(`${unitLabel(unit)} has no loaded gun.`)
  if (ally.id === unit.id || ally.side !== unit.side) table.log?.warn('Cover fire is for an ally.')
  spendAttack(fight, table, [unit])

  const value = typedOrRolled(table, command.total, 1, unit.stats.gd)
  const ends = untilNextTurn(fight, unit, 'turn-start')
  addEffect(fight, ally, { kind: EFFECT.coverFire, value, source: unit.id, ends })
  fight.lastRoll = { kind: 'cover-fire', unit: ally.id }
  const text = `${unitLabel(unit)} gives ${unitLabel(ally)} cover fire: +${value}`
  table.log?.cite('coverFire', text, `d${unit.stats.gd} ${value}`)
  endTurnIfSpent(fight, table, unit)
}
