/** The weapons at a unit's hand, and what each can expect against a target. */
import type { Band } from '../bands'
import { CLOSE } from '../bands'
import { holderOf, weaponChoices } from '../fight/arms'
import { defenceOf, type Threat } from '../fight/defence'
import { armorAgainst, attackBonus, newShot, newStrike, skillDie } from '../fight/plan'
import { weaponOfShot } from '../fight/plan'
import type { Charge, Fight, Seat, Shot, Unit, WeaponChoice } from '../fight/schema'
import type { Weapon } from '../sheet/schema'
import { targetLimit } from '../sheet/weapons'
import { chanceToBeat, meanExcess, meanOf, saturated } from './estimate'

export interface Arm {
  choice: WeaponChoice
  holder: number
  weapon: Weapon
  skill: number
  /** How many it can hit at once. */
  limit: number
  /** A little under 1 for a weapon that is better kept for later, or whose damage comes late. */
  appeal: number
  /** These three are what the rules ask about an attack, kept to be filled in for each target. */
  shot: Shot
  threat: Threat
  charge: Charge
}

interface Kit {
  ride: number | null
  seat: Seat
  arms: Arm[]
}

const SAVES_AMMO = 0.97
const COMES_LATE = 0.75
const KEEPS_BURNING = 1.2

function armOf(fight: Fight, unit: Unit, choice: WeaponChoice): Arm {
  const shot = newShot(fight, unit, choice, [], false)
  const weapon = weaponOfShot(fight, shot)
  const { qualities } = weapon
  return {
    choice,
    holder: holderOf(fight, unit, choice).id,
    weapon,
    skill: skillDie(unit, weapon),
    limit: targetLimit(weapon, unit.perks.rapidTargets),
    appeal:
      (weapon.ammo === 'infinite' ? 1 : SAVES_AMMO) *
      (qualities.includes('delay') ? COMES_LATE : 1) *
      (qualities.includes('fire') ? KEEPS_BURNING : 1),
    shot,
    threat: { range: CLOSE, qualities, firstUse: false },
    charge: newStrike(fight, shot, 0, unit),
  }
}

/** Each unit's arms for each place that it has been in. They are the same in every trial. */
export class Kits {
  private readonly kits: Kit[][]

  constructor(start: Fight) {
    this.kits = start.units.map(() => [])
  }

  of(fight: Fight, unit: Unit): Arm[] {
    const known = this.kits[unit.id] as Kit[]
    for (const kit of known) if (kit.ride === unit.ride && kit.seat === unit.seat) return kit.arms
    const arms = weaponChoices(fight, unit).map((choice) => armOf(fight, unit, choice))
    known.push({ ride: unit.ride, seat: unit.seat, arms })
    return arms
  }
}

/** One weapon against one target. There is one, filled in again and again, so that none is made. */
export class Prospect {
  chance = 0
  /** The mean payload of one shot, before armor. */
  payload = 0
  armor = 0
  /** The mean damage of one shot. */
  damage = 0

  weigh(fight: Fight, unit: Unit, arm: Arm, target: Unit, range: Band): this {
    const { weapon, skill, threat, charge } = arm
    threat.range = range
    charge.ignores = unit.perks.ignoreArmor + (range <= CLOSE ? unit.perks.ignoreArmorUpClose : 0)
    const toBeat = defenceOf(fight, target, threat) - attackBonus(fight, arm.shot, target)
    const perDie = meanOf(weapon.payloadDie)
    this.armor = armorAgainst(fight, charge, target)
    this.chance = chanceToBeat(skill, weapon.attackDie, toBeat)
    this.payload = perDie * meanExcess(skill, weapon.attackDie, toBeat)
    // Lucky payloads get through armor that the mean does not, and that beats doing nothing.
    const lucky = meanExcess(skill, weapon.attackDie, toBeat + this.armor / weapon.payloadDie) / 8
    this.damage = Math.max(
      lucky,
      perDie * meanExcess(skill, weapon.attackDie, toBeat + this.armor / perDie),
    )
    return this
  }

  /** How much of a target with this many HP one shot takes away, from 0 to 1. */
  shareOf(hp: number): number {
    return this.chance === 0 ? 0 : this.chance * saturated(this.damage / (this.chance * hp))
  }

  /** The mean damage of several such shots that land as one. */
  together(shots: number): number {
    return Math.max(shots * this.damage, shots * this.payload - this.armor)
  }
}
