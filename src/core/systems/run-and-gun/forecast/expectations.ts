/** What a weapon can expect against a target. The rules give the numbers, and they are remembered. */
import { BANDS, type Band } from '../bands'
import { armorAgainst, attackBonus, planFiring, newShot, weaponCharge } from '../fight/attack/plan'
import { finalDefence } from '../fight/defence/defence'
import type { Fight, Unit } from '../fight/schema'
import { finalArmor } from '../fight/units'
import { chanceToBeat, meanExcess, dieMean, saturated } from './estimate'
import { type Arm } from './loadouts'

/** How much a shot's best case counts, where its mean would not get through armor. */
const LUCK = 1 / 8

export type Expectation = ReturnType<typeof expectFrom>

/** How much of a target with this many HP one shot takes away, from 0 to 1. */
export function shareTaken({ chance, damage }: Expectation, hp: number): number {
  return chance === 0 ? 0 : chance * saturated(damage / chance / hp)
}

/** The mean damage of several such shots that land as one. */
export function together({ damage, payload, armor }: Expectation, shots: number): number {
  return Math.max(shots * damage, shots * payload - armor)
}

/** One shot's chance to hit, its mean damage, and its mean payload before armor. */
export function expectFrom(fight: Fight, unit: Unit, arm: Arm, target: Unit, range: Band) {
  const { choice, weapon, skill } = arm
  const shot = newShot(fight, unit, choice, [], false)
  const firing = planFiring(fight, shot, target)
  firing.range = range
  firing.firstUse = false
  const toBeat =
    finalDefence(fight, target, undefined, firing) -
    attackBonus(fight, shot, target, undefined, firing)
  const armor = armorAgainst(fight, weaponCharge(unit, weapon, range), target)

  const { attackDie, payloadDie } = weapon
  const hitsOver = (dice: number) => meanExcess(skill, attackDie, toBeat + dice)
  const perDie = dieMean(payloadDie)
  return {
    chance: chanceToBeat(skill, attackDie, toBeat),
    // Lucky payloads get through armor that the mean does not, and that beats doing nothing.
    damage: Math.max(perDie * hitsOver(armor / perDie), LUCK * hitsOver(armor / payloadDie)),
    payload: perDie * hitsOver(0),
    armor,
  }
}

/** Beyond this many, all are forgotten, so that memory stays bounded in any fight. */
const MOST_KEPT = 50_000

/** Armor below this fits in a key. */
const ARMOR_LIMIT = 1024

/**
 * The expectations that have come up in any trial. Weighing targets is most of what a player does.
 * A target counts only by the defence and armor that the rules give it, so those are the key.
 */
export class Expectations {
  /** For each kind of weapon, its expectations by defence, armor and range. */
  private known: Map<number, Expectation>[] = []
  private kept = 0

  get(fight: Fight, unit: Unit, arm: Arm, target: Unit, range: Band): Expectation {
    const armor = finalArmor(fight, target)
    if (armor >= ARMOR_LIMIT) return expectFrom(fight, unit, arm, target, range)
    const threat = { range, qualities: arm.weapon.qualities, firstUse: false }
    const defence = finalDefence(fight, target, undefined, threat)
    const key = (defence * ARMOR_LIMIT + armor) * BANDS.length + range
    const known = (this.known[arm.kind] ??= new Map())
    const remembered = known.get(key)
    if (remembered) return remembered
    const expectation = expectFrom(fight, unit, arm, target, range)
    known.set(key, expectation)
    if (++this.kept % MOST_KEPT === 0) this.known = []
    return expectation
  }
}
