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
/** How many prospects are remembered, as a power of two. A newcomer takes the place of another. */
const PLACE_BITS = 12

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
    toBeat: number,
    private readonly armor: number,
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
  const shot = newShot(fight, unit, arm.choice, [], false)
  const firing = firingOf(fight, shot, target)
  firing.range = range
  firing.firstUse = false
  const charge = newStrike(fight, unit, arm.weapon, 0, target)
  charge.ignores = armorIgnored(unit, range)
  const toBeat =
    defenceOf(fight, target, firing) - attackBonus(fight, shot, target, undefined, firing)
  return new Prospect(arm, toBeat, armorAgainst(fight, charge, target))
}

interface Known {
  key: number
  kind: number
  prospect: Prospect
}

/** The prospects that have come up in any trial. Weighing targets is most of what a player does. */
export class Prospects {
  /** For each unit, a number that it shares with all who are as hard to hit and to hurt. */
  private readonly builds: number[]
  private readonly buildCount: number
  private readonly known = Array.from(
    { length: 1 << PLACE_BITS },
    (): Known | undefined => undefined,
  )

  constructor({ units }: Fight) {
    const known: Kinds = new Map()
    this.builds = units.map(({ stats, perks, chassis, defenceEdit }) =>
      kindOf(known, [stats, perks, chassis, defenceEdit]),
    )
    this.buildCount = known.size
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

  of(fight: Fight, unit: Unit, arm: Arm, target: Unit, range: Band): Prospect {
    const key = this.keyOf(fight, target)
    if (key < 0) return prospectOf(fight, unit, arm, target, range)
    const ranged = key * BANDS.length + range
    const place =
      Math.imul(ranged + Math.imul(arm.kind, 0x85ebca6b), 0x9e3779b9) >>> (32 - PLACE_BITS)
    const known = this.known[place]
    if (known?.key === ranged && known.kind === arm.kind) return known.prospect
    const prospect = prospectOf(fight, unit, arm, target, range)
    this.known[place] = { key: ranged, kind: arm.kind, prospect }
    return prospect
  }
}
