/** The arithmetic of an attack, which the table rolls and the odds read. */
import { labelOf } from '../../../encounter/combatants'
import { part, type Part } from '../../../encounter/parts'
import { typedOrRolled, type Table } from '../../../encounter/table'
import { distanceBetween } from '../../../fight/battlefield'
import { clamp } from '../../../kit/fight/units'
import type { Rules } from '../../../kit/game'
import { settings } from '../rulings'
import { skillFor } from '../sheet'
import { burstOf, explodes, longestRange, normalRange, rankOf, type Weapon } from '../weapons'
import { attackSkill } from './figures'
import {
  ammoLeft,
  armorLeft,
  meleeWeapon,
  weaponAt,
  type Blow,
  type Fight,
  type Order,
  type Unit,
} from './state'

export const DEADLY = 6
const STRENGTH_PER_PIP = 10
export const PELLET_DIE = 4
export const BLAST_DICE = { count: 2, sides: 4 }
export const IN_THE_FACE = 50

export interface Plan {
  weapon: Weapon
  skill: number
  blow: Blow
  /** The bullets fired, and the die for how many of them hit. */
  fired: number
  sides: number
  buckshot: boolean
}

/** The highest d100 that succeeds. */
export const highestSuccess = (skill: number, rules: Rules) =>
  clamp(settings(rules).under === 'at' ? skill : skill - 1, 0, 99)

export type Result = 'failure' | 'success' | 'critical'

export function resultOf(roll: number, skill: number, rules: Rules): Result {
  if (roll < 1 || roll > highestSuccess(skill, rules)) return 'failure'
  return roll % 10 === 0 ? 'critical' : 'success'
}

/** Percentile dice show 100 as 00. */
export const percentile = (table: Table, typed: number | undefined) =>
  typedOrRolled(table, typed === 0 ? 100 : typed, 1, 100)

export function blowOf(weapon: Weapon, more: { long?: boolean; close?: boolean } = {}): Blow {
  const { type, mod, stuns } = weapon
  const blast =
    weapon.penetrating && more.close ? 'tank' : type === 'launched' ? 'vehicle' : 'heavy'
  const penetration = explodes(weapon)
    ? rankOf(blast)
    : Math.max(0, rankOf(weapon.penetration) - Number(more.long ?? false))
  return { mod, penetration, stuns, lethal: type !== 'melee' || mod >= 0 }
}

/** How many more of these blows the target's armor stops. */
export function stopsOf(fight: Fight, target: Unit, blow: Blow): number {
  return blow.penetration >= rankOf(target.sheet.armor) ? 0 : armorLeft(fight, target)
}

export function headshotOn(
  fight: Fight,
  target: Unit,
  blow: Blow,
): 'stopped' | 'wound' | 'saved' | 'kill' {
  if (stopsOf(fight, target, blow) === Infinity) return 'stopped'
  if (!blow.lethal) return 'wound'
  return target.sheet.armor === 'heavy' && !target.helmetUsed && armorLeft(fight, target) > 0
    ? 'saved'
    : 'kill'
}

/** The Strength that a wound's modified die takes. */
export const lossOf = (total: number) =>
  total >= DEADLY ? Infinity : Math.max(0, total) * STRENGTH_PER_PIP

function halved(skill: number, why: string, parts?: Part[]): number {
  return skill + part(parts, why, Math.floor(skill / 2) - skill, 'halving')
}

export function planOf(
  fight: Fight,
  unit: Unit,
  target: Unit,
  order: Pick<Order, 'act' | 'slot' | 'auto'>,
  parts?: Part[],
): Plan {
  const weapon = order.act === 'melee' ? meleeWeapon(unit) : weaponAt(unit, order.slot)
  const name = skillFor(weapon)
  const isGun = weapon.type === 'gun'
  const long = isGun && distanceBetween(fight, unit, target) > normalRange(weapon)
  const covered = name === 'firearms' && target.cover !== 'none'
  let skill = attackSkill(fight, unit, parts, name)
  if (covered && long && settings(fight.rules).halving === 'once')
    skill = halved(skill, 'cover and long range', parts)
  else {
    if (covered) skill = halved(skill, 'cover', parts)
    if (long) skill = halved(skill, 'long range', parts)
  }
  if (weapon.inaccurate && !target.sheet.large) skill = halved(skill, 'smaller than a car', parts)
  skill += part(parts, 'by hand', unit.bonus)
  const sides = isGun && order.auto ? burstOf(weapon) : 1
  return {
    weapon,
    skill,
    blow: blowOf(weapon, { long, close: true }),
    fired: clamp(ammoLeft(fight, unit, order.slot), 1, sides),
    sides,
    buckshot: isGun && weapon.buckshot && !long,
  }
}

/** Why the rules would not let this weapon attack this target, if they would not. */
export function barOf(
  fight: Fight,
  unit: Unit,
  target: Unit,
  weapon: Weapon,
): 'range' | 'cover' | undefined {
  const distance = distanceBetween(fight, unit, target)
  if (weapon.type === 'melee')
    return distance > settings(fight.rules).reach && !unit.foes.includes(target.id)
      ? 'range'
      : undefined
  if (distance > longestRange(weapon)) return 'range'
  return target.cover === 'full' && weapon.type !== 'thrown' && !weapon.penetrating
    ? 'cover'
    : undefined
}

export function warningsOf(fight: Fight, unit: Unit, target: Unit, order: Order): string[] {
  const { act, slot } = order
  const who = labelOf(unit)
  const attacks = act === 'attack' || act === 'melee'
  const weapon = act === 'melee' ? meleeWeapon(unit) : weaponAt(unit, slot)
  const bar = attacks && barOf(fight, unit, target, weapon)
  const near = explodes(weapon) && distanceBetween(fight, unit, target) <= (weapon.area.at(-1) ?? 0)
  return [
    bar === 'range' &&
      `${labelOf(target)} is out of ${act === 'melee' ? 'reach' : `the ${weapon.name}’s range`}.`,
    bar === 'cover' && `${labelOf(target)} is behind full cover.`,
    act === 'attack' && ammoLeft(fight, unit, slot) === 0 && `The ${weapon.name} is empty.`,
    act === 'attack' && near && `${who} is inside the blast.`,
    act !== 'melee' &&
      unit.foes.length > 0 &&
      `${who} is in melee, which replaces any other order.`,
    attacks && unit.arms > 0 && `${who} has an incapacitated arm.`,
    (act === 'close' || act === 'retreat') && unit.legs > 0 && `${who} has an incapacitated leg.`,
  ].filter((warning) => warning !== false)
}
