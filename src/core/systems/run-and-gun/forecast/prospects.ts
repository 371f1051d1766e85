/** What a weapon can expect against a target. The rules give the numbers, and they are remembered. */
import { BANDS, type Band } from '../bands'
import { defenceOf, stanceOf, STANCES } from '../fight/defence'
import {
  armorAgainst,
  armorIgnored,
  attackBonus,
  firingOf,
  newShot,
  newStrike,
} from '../fight/plan'
import type { Fight, Unit } from '../fight/schema'
import { pilotOf } from '../fight/units'
import { chanceToBeat, meanExcess, meanOf, saturated } from './estimate'
import { kindOf, type Arm, type Kinds } from './kit'

const LUCK = 1 / 8

export interface Prospect {
  chance: number
  /** The mean damage of one shot. */
  damage: number
  /** Its mean payload, before armor. */
  payload: number
  armor: number
}

/** How much of a target with this many HP one shot takes away, from 0 to 1. */
export function shareOf({ chance, damage }: Prospect, hp: number): number {
  return chance === 0 ? 0 : chance * saturated(damage / chance / hp)
}

/** The mean damage of several such shots that land as one. */
export function together({ damage, payload, armor }: Prospect, shots: number): number {
  return Math.max(shots * damage, shots * payload - armor)
}

export function prospectOf(
  fight: Fight,
  unit: Unit,
  { choice, weapon, skill }: Arm,
  target: Unit,
  range: Band,
): Prospect {
  const shot = newShot(fight, unit, choice, [], false)
  const firing = firingOf(fight, shot, target)
  firing.range = range
  firing.firstUse = false
  const charge = newStrike(fight, unit, weapon, 0, target)
  charge.ignores = armorIgnored(unit, range)
  const toBeat =
    defenceOf(fight, target, firing) - attackBonus(fight, shot, target, undefined, firing)
  const armor = armorAgainst(fight, charge, target)

  const { attackDie, payloadDie } = weapon
  const hitsOver = (dice: number) => meanExcess(skill, attackDie, toBeat + dice)
  const perDie = meanOf(payloadDie)
  return {
    chance: chanceToBeat(skill, attackDie, toBeat),
    // Lucky payloads get through armor that the mean does not, and that beats doing nothing.
    damage: Math.max(perDie * hitsOver(armor / perDie), LUCK * hitsOver(armor / payloadDie)),
    payload: perDie * hitsOver(0),
    armor,
  }
}

/** How many prospects are remembered. A newcomer takes the place of another. */
const PLACES = { forEachUnit: 64, most: 4096 }
/** The target's key, the weapon's kind, and the prospect's four numbers. */
const ROW = 6

/** The prospects that have come up in any trial. Weighing targets is most of what a player does. */
export class Prospects {
  /** For each unit, a number that it shares with all who are as hard to hit and to hurt. */
  private readonly builds: number[]
  private readonly buildCount: number
  /** Rows of numbers, since as objects each would be five reads from all over memory. */
  private readonly rows: Float64Array
  /** Takes a hash down to a place among them. */
  private readonly shift: number
  private readonly found: Prospect = { chance: NaN, damage: NaN, payload: NaN, armor: NaN }

  constructor({ units }: Fight) {
    const known: Kinds = new Map()
    this.builds = units.map(({ stats, perks, chassis, defenceEdit }) =>
      kindOf(known, [stats, perks, chassis, defenceEdit]),
    )
    this.buildCount = known.size
    this.shift = Math.clz32(Math.min(PLACES.most, (units.length + 1) * PLACES.forEachUnit)) + 1
    this.rows = new Float64Array(ROW << (32 - this.shift)).fill(-1)
  }

  /** A number that is the same whenever a target's prospects are, or −1 if they may not recur. */
  private keyOf(fight: Fight, target: Unit): number {
    const pilot = pilotOf(fight, target)
    const stance = pilot ? stanceOf(target, pilot) : -1
    if (!pilot || stance < 0) return -1
    const { builds, buildCount } = this
    // A real driver's talents count for the hull, and those of an implied one are in it already.
    const driver = pilot === target ? 0 : (builds[pilot.id] as number) + 1
    return (driver * buildCount + (builds[target.id] as number)) * STANCES + stance
  }

  /** What it gives holds until the next call. */
  of(fight: Fight, unit: Unit, arm: Arm, target: Unit, range: Band): Prospect {
    const stance = this.keyOf(fight, target)
    const { rows, found } = this
    const key = stance * BANDS.length + range
    const hash = Math.imul(key + Math.imul(arm.kind, 0x85ebca6b), 0x9e3779b9)
    const row = (hash >>> this.shift) * ROW
    if (stance < 0 || rows[row] !== key || rows[row + 1] !== arm.kind) {
      const { chance, damage, payload, armor } = prospectOf(fight, unit, arm, target, range)
      rows.set([key, arm.kind, chance, damage, payload, armor], row)
    }
    found.chance = rows[row + 2] as number
    found.damage = rows[row + 3] as number
    found.payload = rows[row + 4] as number
    found.armor = rows[row + 5] as number
    return found
  }
}
