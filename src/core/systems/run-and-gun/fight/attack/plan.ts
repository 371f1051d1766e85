/** The numbers of an attack that come before any dice. The table and the exact odds both read them. */
import { part, type Part } from '../../../../fight/parts'
import { CLOSE, INTIMATE, type Band } from '../../bands'
import { loveKey } from '../../sheet/derive'
import type { Weapon } from '../../sheet/schema'
import { intimatePenalty } from '../../sheet/weapons'
import { finalDefence, isStationary } from '../defence/defence'
import { comboDice } from '../effects'
import { rangeTo } from '../movement/range'
import type { Attack, Charge, Fight, Shot, Strike, Unit, WeaponChoice } from '../schema'
import { finalArmor, unitAt } from '../units'
import { carriedAt, weaponHolder, weaponAt } from './arms'

export function weaponOfShot(fight: Fight, shot: Shot): Weapon {
  return weaponAt(unitAt(fight, shot.holder), shot.slot)
}

/** Bd with a melee weapon, and Gd with any other. */
export function skillDie(attacker: Unit, weapon: Weapon): number {
  return weapon.type === 'melee' ? attacker.stats.bd : attacker.stats.gd
}

export function newShot(
  fight: Fight,
  attacker: Unit,
  choice: WeaponChoice,
  targets: readonly Unit[],
  moving: boolean,
): Shot {
  const holder = weaponHolder(fight, attacker, choice)
  const still = targets.reduce((count, target) => count + Number(isStationary(fight, target)), 0)
  return {
    attacker: attacker.id,
    holder: holder.id,
    slot: choice.slot,
    firstUse: carriedAt(holder, choice.slot)?.firedIn === 0,
    moving,
    stationary: still === 0 ? 'none' : still === targets.length ? 'all' : 'some',
    roll: null,
    face: null,
    friendPoints: 0,
  }
}

/** What a weapon's payload is made of, with the armor that its user's talents ignore at a range. */
export function weaponCharge({ id, perks }: Unit, weapon: Weapon, range: Band): Charge {
  return {
    attacker: id,
    weapon: weapon.name,
    die: weapon.payloadDie,
    piercing: weapon.qualities.includes('piercing'),
    ignores: perks.ignoreArmor + (range <= CLOSE ? perks.ignoreArmorUpClose : 0),
  }
}

/** A strike whose hits are already fixed, as those of fire and of a hit that is taken. */
export function fixedStrike(charge: Charge, target: Unit, hits: number): Strike {
  return {
    attacker: charge.attacker,
    weapon: charge.weapon,
    die: charge.die,
    piercing: charge.piercing,
    ignores: charge.ignores,
    shot: -1,
    target: target.id,
    burns: false,
    delays: false,
    bonus: 0,
    defence: 0,
    hits,
    extra: 0,
    dice: hits,
    armor: 0,
    payload: null,
    friendPoints: 0,
    guard: null,
    edits: null,
  }
}

/** An attack of such strikes, which begins at its payload. Those at one target land as one. */
export function fixedAttack(cause: Attack['cause'], strikes: Strike[]): Attack {
  const concentrated = new Set(strikes.map(({ target }) => target)).size < strikes.length
  return { kind: 'attack', cause, stage: 'payload', concentrated, shots: [], strikes }
}

/** What an attacker's weapon would do to a target. `index` is the shot's place in its attack. */
export function newStrike(
  fight: Fight,
  attacker: Unit,
  weapon: Weapon,
  index: number,
  target: Unit,
): Strike {
  const charge = weaponCharge(attacker, weapon, rangeTo(fight, attacker, target))
  const strike = fixedStrike(charge, target, 0)
  strike.shot = index
  strike.extra = comboDice(attacker, fight.round)
  strike.burns = weapon.qualities.includes('fire')
  strike.delays = weapon.qualities.includes('delay')
  return strike
}

/** A shot as it bears on one target, with all that it names looked up. */
export function planFiring(fight: Fight, shot: Shot, target: Unit) {
  const attacker = unitAt(fight, shot.attacker)
  const holder = unitAt(fight, shot.holder)
  const weapon = weaponAt(holder, shot.slot)
  return {
    range: rangeTo(fight, attacker, target),
    qualities: weapon.qualities,
    firstUse: shot.firstUse,
    attacker,
    weapon,
    /** A mounted gun is not wielded, so its size does not count. */
    wielded: holder.chassis === null,
  }
}

function loveBonus({ loves }: Unit, weapon: Weapon): number {
  const key = loveKey(weapon)
  return loves.find((love) => love.key === key)?.bonus ?? 0
}

/** What is added to a shot's dice against one target. */
export function attackBonus(
  fight: Fight,
  shot: Shot,
  target: Unit,
  parts?: Part[],
  firing = planFiring(fight, shot, target),
): number {
  const { attacker, weapon, wielded } = firing
  let bonus = 0
  if (shot.stationary === 'all' || (shot.stationary === 'some' && isStationary(fight, target))) {
    const raised = weapon.attackDie - (shot.face ?? 0)
    bonus += part(parts, 'weapon die at its highest', raised, 'stationary')
  }
  if (attacker.loves.length > 0) bonus += part(parts, 'Weapon Lover', loveBonus(attacker, weapon))
  if (wielded && firing.range === INTIMATE)
    bonus += part(parts, 'size at Intimate', intimatePenalty(weapon))
  if (wielded && shot.moving && weapon.size === 'large')
    bonus += part(parts, 'large weapon on the move', -2)
  return bonus + part(parts, 'FP', shot.friendPoints)
}

export function defenceAgainst(
  fight: Fight,
  shot: Shot,
  target: Unit,
  parts?: Part[],
  face?: number,
): number {
  return finalDefence(fight, target, parts, planFiring(fight, shot, target), face)
}

export function armorAgainst(fight: Fight, charge: Charge, target: Unit, parts?: Part[]): number {
  let armor = finalArmor(fight, target, parts)
  if (armor === 0) return 0
  if (charge.piercing) armor += part(parts, 'Armor piercing', (armor >> 1) - armor)
  return armor + part(parts, 'ignored by talents', 0 - Math.min(armor, charge.ignores))
}

export function damageAfterArmor(payload: number, armor: number): number {
  return Math.max(0, payload - armor)
}
