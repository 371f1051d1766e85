/** The weapons at a unit's hand, and what each can expect against a target. */
import { CLOSE, type Band } from '../bands'
import { holderOf, IMPROVISED, weaponChoices } from '../fight/arms'
import { defenceOf, type Threat } from '../fight/defence'
import {
  armorAgainst,
  armorIgnored,
  attackBonus,
  newShot,
  newStrike,
  skillDie,
  weaponOfShot,
} from '../fight/plan'
import type { Charge, Fight, Seat, Shot, Unit, WeaponChoice } from '../fight/schema'
import { unitAt } from '../fight/units'
import type { Weapon } from '../sheet/schema'
import { intimatePenalty, targetLimit } from '../sheet/weapons'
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
  /** Those that have come up. Like weapons in like hands share them. */
  prospects: (Prospect | undefined)[]
}

type Shelves = Map<string, Arm['prospects']>

export interface Kit {
  ride: number | null
  seat: Seat
  arms: Arm[]
  /** The highest among its arms. */
  limit: number
  appeal: number
}

const SAVES_AMMO = 0.97
const COMES_LATE = 0.75
const KEEPS_BURNING = 1.2
const LUCK = 1 / 8
const PROSPECTS_KEPT = 256

function armOf(fight: Fight, unit: Unit, choice: WeaponChoice, shelves: Shelves): Arm {
  const shot = newShot(fight, unit, choice, [], false)
  const weapon = weaponOfShot(fight, shot)
  const { qualities } = weapon
  const skill = skillDie(unit, weapon)
  const dice = `${skill} ${weapon.attackDie} ${weapon.payloadDie}`
  const prospects = shelves.get(dice) ?? Array.from({ length: PROSPECTS_KEPT }, () => undefined)
  shelves.set(dice, prospects)
  return {
    choice,
    holder: holderOf(fight, unit, choice).id,
    weapon,
    skill,
    limit: targetLimit(weapon, unit.perks.rapidTargets),
    appeal:
      (weapon.ammo === 'infinite' ? 1 : SAVES_AMMO) *
      (qualities.includes('delay') ? COMES_LATE : 1) *
      (qualities.includes('fire') ? KEEPS_BURNING : 1),
    shot,
    threat: { range: CLOSE, qualities, firstUse: false },
    charge: newStrike(fight, shot, 0, unit),
    prospects,
  }
}

/** Each unit's arms for each place that it has been in. They are the same in every trial. */
export class Kits {
  private readonly kits: Kit[][]
  private readonly shelves: Shelves = new Map()

  constructor(start: Fight) {
    this.kits = start.units.map(() => [])
  }

  of(fight: Fight, unit: Unit): Kit {
    const known = this.kits[unit.id] as Kit[]
    for (const kit of known) if (kit.ride === unit.ride && kit.seat === unit.seat) return kit
    return this.add(fight, unit)
  }

  private add(fight: Fight, unit: Unit): Kit {
    const arms: Arm[] = []
    for (const choice of weaponChoices(fight, unit)) {
      // Fists and rams are for those whose weapons may run out, or are awkward at Intimate range.
      const isHandy = ({ weapon, holder }: Arm) =>
        weapon.ammo === 'infinite' &&
        (unitAt(fight, holder).chassis !== null || intimatePenalty(weapon) === 0)
      if (choice.slot === IMPROVISED && arms.some(isHandy)) break
      arms.push(armOf(fight, unit, choice, this.shelves))
    }
    const limit = Math.max(...arms.map((arm) => arm.limit))
    const appeal = Math.max(...arms.map((arm) => arm.appeal))
    const kit = { ride: unit.ride, seat: unit.seat, arms, limit, appeal }
    this.kits[unit.id]?.push(kit)
    return kit
  }
}

/** What a weapon can expect where its dice must beat a number, and its payload meets some armor. */
export class Prospect {
  readonly chance: number
  /** The mean damage of one shot. */
  readonly damage: number
  /** Its mean payload, before armor. */
  private readonly payload: number
  /** Its mean damage when it hits. */
  private readonly perHit: number

  constructor(
    { skill, weapon: { attackDie, payloadDie } }: Arm,
    readonly toBeat: number,
    readonly armor: number,
  ) {
    const hitsOver = (dice: number) => meanExcess(skill, attackDie, toBeat + dice)
    const perDie = meanOf(payloadDie)
    this.chance = chanceToBeat(skill, attackDie, toBeat)
    this.payload = perDie * hitsOver(0)
    // Lucky payloads get through armor that the mean does not, and that beats doing nothing.
    this.damage = Math.max(perDie * hitsOver(armor / perDie), LUCK * hitsOver(armor / payloadDie))
    this.perHit = this.chance === 0 ? 0 : this.damage / this.chance
  }

  /** How much of a target with this many HP one shot takes away, from 0 to 1. */
  shareOf(hp: number): number {
    return this.chance * saturated(this.perHit / hp)
  }

  /** The mean damage of several such shots that land as one. */
  together(shots: number): number {
    return Math.max(shots * this.damage, shots * this.payload - this.armor)
  }
}

export function prospectOf(
  fight: Fight,
  unit: Unit,
  arm: Arm,
  target: Unit,
  range: Band,
): Prospect {
  const { threat, charge, prospects } = arm
  threat.range = range
  charge.ignores = armorIgnored(unit, range)
  const toBeat = defenceOf(fight, target, threat) - attackBonus(fight, arm.shot, target)
  const armor = armorAgainst(fight, charge, target)
  const place = (toBeat + armor * 17) & (PROSPECTS_KEPT - 1)
  const known = prospects[place]
  if (known?.toBeat === toBeat && known.armor === armor) return known
  return (prospects[place] = new Prospect(arm, toBeat, armor))
}
