/** Rolls on Pick Up, Fate and terrain tables. */
import { SeededDice, type Dice } from '../../../../dice/dice'
import { impossibleTotal, readRoll, rollTotal } from '../../../../dice/notation'
import { readTerrain } from '../../../../fight/battlefield/terrain'
import { unitLabel } from '../../../../fight/combatants'
import { setTerrain } from '../../../../fight/gm/gm'
import type { RuleContext } from '../../../../fight/context'
import { at } from '../../../../lookup'
import { Refusal } from '../../../../refusal'
import { rollResult } from '../../../../tables/result-dice'
import type { RollTable } from '../../../../tables/schema'
import {
  clampToTable,
  followLinks,
  linkedTables,
  modified,
  namedIn,
  rowFor,
} from '../../../../tables/tables'
import { signed } from '../../../../words'
import type { Gear } from '../../sheet/schema'
import { spendPoint } from '../attack/points'
import type { CommandOf } from '../commands'
import { DEFAULT_COVER, groupName } from '../movement/groups'
import { checkNothingOpen, openStep } from '../rounds/pending'
import { beginAction, endTurnIfSpent, spendAttack } from '../rounds/turn'
import type { Fight, Step } from '../schema'
import { unitAt } from '../units'
import { hand } from './gear'

export const TABLE_USES = { 'pick-up': 'Pick Up', fate: 'Fate', terrain: 'Terrain' } as const

export function tablesFor(fight: Fight, use: keyof typeof TABLE_USES): RollTable[] {
  return fight.tables.filter((table) => table.use === use)
}

export function tableById(fight: Fight, id: string): RollTable {
  const found = fight.tables.find((table) => table.id === id)
  if (!found) throw new Refusal('That table is not part of this fight.')
  return found
}

function rollOn(ctx: RuleContext, { dice }: RollTable, typed?: number): number {
  const roll = readRoll(dice)
  if (typed !== undefined) ctx.log?.warn(impossibleTotal(roll, typed))
  return typed ?? rollTotal(ctx.dice, roll)
}

export function rollTable(fight: Fight, command: CommandOf<'rollTable'>, ctx: RuleContext): void {
  checkNothingOpen(fight)
  const unit = unitAt(fight, command.unit)
  const pickUps = tablesFor(fight, 'pick-up')
  if (command.table === undefined && pickUps.length === 0)
    throw new Refusal('This fight has no Pick Up table.')
  const atRandom = command.cause === 'bp' && pickUps.length > 1
  const chosen =
    command.table === undefined
      ? at(pickUps, atRandom ? ctx.dice.roll(1, pickUps.length) - 1 : 0)
      : tableById(fight, command.table)

  if (command.cause === 'bp') spendPoint(ctx, unit, 'bp')
  if (command.cause === 'owed')
    fight.pickUps.splice(
      Math.max(
        0,
        fight.pickUps.findIndex((owed) => owed.unit === unit.id),
      ),
      1,
    )
  if (command.cause === 'search') {
    beginAction(fight, ctx, unit)
    spendAttack(fight, ctx, [unit])
    endTurnIfSpent(fight, ctx, unit)
  }
  const roll = rollOn(ctx, chosen, command.total)
  const by = command.modifier ?? 0
  fight.pending.push({
    kind: 'table',
    table: chosen.id,
    unit: unit.id,
    total: modified(chosen, roll, by),
    ...(by !== 0 && { modified: { roll, by } }),
    friendPoints: 0,
  })
}

/** How far Gatherer or Fated lets the roller move this result, either way. */
export function shiftAllowed(fight: Fight, step: Step<'table'>): number {
  const { perks } = unitAt(fight, step.unit)
  const { use } = tableById(fight, step.table)
  return use === 'fate' ? perks.fateShift : use === 'pick-up' ? perks.pickUpShift : 0
}

/** Without `dice`, the result's own dice show what the fight's generator is about to give. */
export function tableResult(
  fight: Fight,
  step: Step<'table'>,
  shift: number,
  dice: Dice = new SeededDice(fight.generator),
): { total: number; text: string; working: string[]; gear: Gear | undefined } {
  const rolled = tableById(fight, step.table)
  const total = clampToTable(rolled, modified(rolled, step.total, step.friendPoints + shift))
  const text = rowFor(rolled, total)?.text ?? 'Nothing: the table has no row for this'
  return { total, ...rollResult(text, dice), gear: namedIn(text, fight.armory) }
}

export function keepResult(
  fight: Fight,
  { shift, to }: CommandOf<'keepResult'>,
  ctx: RuleContext,
): void {
  const step = openStep(fight, 'table')
  const unit = unitAt(fight, step.unit)
  const { name, dice } = tableById(fight, step.table)
  if (Math.abs(shift) > shiftAllowed(fight, step))
    ctx.log?.warn(`${unitLabel(unit)} cannot shift this result by ${Math.abs(shift)}.`)
  const { total, text, working, gear } = tableResult(fight, step, shift, ctx.dice)
  const changes = [
    step.modified && `modifier ${signed(step.modified.by)}`,
    step.friendPoints > 0 && `FP ${signed(step.friendPoints)}`,
    shift !== 0 && `shifted ${signed(shift)}`,
  ]
  ctx.log?.say(
    `${unitLabel(unit)} rolls ${total} on ${name}: ${text}`,
    [`${dice} ${step.modified?.roll ?? step.total}`, ...changes, ...working]
      .filter(Boolean)
      .join(', '),
  )
  fight.pending.pop()

  if (gear && to !== null) hand(fight, ctx, unitAt(fight, to), gear)
  else if (gear) fight.loot.push({ ...gear })
  for (const linked of linkedTables(text, fight.tables).toReversed()) {
    fight.pending.push({
      kind: 'table',
      table: linked.id,
      unit: unit.id,
      total: rollOn(ctx, linked),
      friendPoints: 0,
    })
  }
}

export function rollTerrain(
  fight: Fight,
  command: CommandOf<'rollTerrain'>,
  ctx: RuleContext,
): void {
  const first = tableById(fight, command.table)
  const total = rollOn(ctx, first, command.total)
  const text = followLinks(first, fight.tables, ctx.dice, { total, modifier: command.modifier })
  setTerrain(
    { groupName },
    fight,
    { group: command.group, ...readTerrain(text, DEFAULT_COVER) },
    ctx,
  )
}
