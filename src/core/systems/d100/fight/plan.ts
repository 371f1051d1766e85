/** The arithmetic of an attack, which the table rolls and the odds read. */
import { distanceBetween } from '../../../fight/battlefield/battlefield'
import { unitLabel } from '../../../fight/combatants'
import { part, type Part } from '../../../fight/parts'
import { clamp } from '../../../limits'
import { settings } from '../rulings'
import { skillFor } from '../sheet'
import { burstSize, explodes, longestRange, normalRange, classRank, type Weapon } from '../weapons'
import {
  ammoLeft,
  armorLeft,
  attackSkill,
  meleeWeapon,
  weaponAt,
  type Blow,
  type Fight,
  type Order,
  type StepOf,
  type Unit,
} from './state'

export type Plan = ReturnType<typeof planAttack>

export function blowFrom(weapon: Weapon, more: { long?: boolean; close?: boolean } = {}): Blow {
  const { type, mod, stuns } = weapon
  const blast =
    weapon.penetrating && more.close ? 'tank' : type === 'launched' ? 'vehicle' : 'heavy'
  const penetration = explodes(weapon)
    ? classRank(blast)
    : Math.max(0, classRank(weapon.penetration) - Number(more.long ?? false))
  return { mod, penetration, stuns, lethal: type !== 'melee' || mod >= 0 }
}

/** How many more of these blows the target's armor stops. */
export function hitsStopped(fight: Fight, target: Unit, blow: Blow): number {
  return blow.penetration >= classRank(target.sheet.armor) ? 0 : armorLeft(fight, target)
}

export const hitsPastArmor = (fight: Fight, target: Unit, { blow, count }: StepOf<'hits'>) =>
  Math.max(0, count - hitsStopped(fight, target, blow))

export const HEADSHOTS = {
  kill: { kills: true, wounds: false, text: 'dead' },
  saved: { kills: false, wounds: true, text: 'the heavy armor makes it a wound' },
  wound: { kills: false, wounds: true, text: 'a wound' },
  stopped: { kills: false, wounds: false, text: 'the armor stops it' },
}

export function headshotOn(fight: Fight, target: Unit, blow: Blow): keyof typeof HEADSHOTS {
  if (hitsStopped(fight, target, blow) === Infinity) return 'stopped'
  if (!blow.lethal) return 'wound'
  const hasHelmet = target.sheet.armor === 'heavy' && !target.helmetUsed
  return hasHelmet && armorLeft(fight, target) > 0 ? 'saved' : 'kill'
}

function halved(skill: number, why: string, parts?: Part[]): number {
  return skill + part(parts, why, Math.floor(skill / 2) - skill, 'halving')
}

export function planAttack(
  fight: Fight,
  unit: Unit,
  target: Unit,
  order: Pick<Order, 'act' | 'slot' | 'auto'>,
  parts?: Part[],
) {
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
  const sides = isGun && order.auto ? burstSize(weapon) : 1
  return {
    /** The attacker, and the position of the weapon. */
    by: unit.id,
    slot: order.slot,
    weapon,
    skill,
    blow: blowFrom(weapon, { long, close: true }),
    /** The bullets fired, and the die for how many of them hit. */
    fired: clamp(ammoLeft(fight, unit, order.slot), 1, sides),
    sides,
    buckshot: isGun && weapon.buckshot && !long,
  }
}

/** Why the rules would not let this weapon attack this target, if they would not. */
export function obstacleTo(fight: Fight, unit: Unit, target: Unit, weapon: Weapon) {
  const isMelee = weapon.type === 'melee'
  if (isMelee && unit.foes.includes(target.id)) return undefined
  const reach = isMelee ? settings(fight.rules).reach : longestRange(weapon)
  if (distanceBetween(fight, unit, target) > reach) return 'range'
  const passesCover = isMelee || weapon.type === 'thrown' || weapon.penetrating
  return target.cover === 'full' && !passesCover ? 'cover' : undefined
}

export function orderWarnings(fight: Fight, unit: Unit, target: Unit, order: Order): string[] {
  const { act, slot } = order
  const who = unitLabel(unit)
  const attacks = act === 'attack' || act === 'melee'
  const weapon = act === 'melee' ? meleeWeapon(unit) : weaponAt(unit, slot)
  const bar = attacks && obstacleTo(fight, unit, target, weapon)
  const near = explodes(weapon) && distanceBetween(fight, unit, target) <= (weapon.area.at(-1) ?? 0)
  return [
    bar === 'range' &&
      `${unitLabel(target)} is out of ${act === 'melee' ? 'reach' : `the ${weapon.name}’s range`}.`,
    bar === 'cover' && `${unitLabel(target)} is behind full cover.`,
    act === 'attack' && ammoLeft(fight, unit, slot) === 0 && `The ${weapon.name} is empty.`,
    act === 'attack' && near && `${who} is inside the blast.`,
    act !== 'melee' &&
      unit.foes.length > 0 &&
      `${who} is in melee, which replaces any other order.`,
    attacks && unit.arms > 0 && `${who} has an incapacitated arm.`,
    (act === 'close' || act === 'retreat') && unit.legs > 0 && `${who} has an incapacitated leg.`,
  ].filter((warning) => warning !== false)
}
