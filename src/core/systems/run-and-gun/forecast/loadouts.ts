/** The weapons at a unit's hand. */
import { weaponHolder, IMPROVISED, weaponChoices, chosenWeapon } from '../fight/attack/arms'
import { skillDie } from '../fight/attack/plan'
import type { Fight, Unit, WeaponChoice } from '../fight/schema'
import { intimatePenalty, targetLimit } from '../sheet/weapons'

/** A weapon as one unit would use it. */
export type Arm = ReturnType<typeof describeArm>

type Loadout = ReturnType<typeof describeLoadout>

const SAVES_AMMO = 0.97
const COMES_LATE = 0.75
const KEEPS_BURNING = 1.2

function describeArm(fight: Fight, unit: Unit, choice: WeaponChoice, kinds: Map<string, number>) {
  const holder = weaponHolder(fight, unit, choice)
  const weapon = chosenWeapon(fight, unit, choice)
  const skill = skillDie(unit, weapon)
  const wielded = holder.chassis === null
  const traits = JSON.stringify([weapon, skill, wielded, unit.perks, unit.loves])
  const kind = kinds.get(traits) ?? kinds.size
  kinds.set(traits, kind)
  return {
    choice,
    holder: holder.id,
    weapon,
    skill,
    /** How many it can hit at once. */
    limit: targetLimit(weapon, unit.perks.rapidTargets),
    /** A little under 1 for a weapon that is better kept for later, or whose damage comes late. */
    appeal:
      (weapon.ammo === 'infinite' ? 1 : SAVES_AMMO) *
      (weapon.qualities.includes('delay') ? COMES_LATE : 1) *
      (weapon.qualities.includes('fire') ? KEEPS_BURNING : 1),
    /** Whether it can run out, or is awkward at Intimate range. */
    needsFallback: weapon.ammo !== 'infinite' || (wielded && intimatePenalty(weapon) < 0),
    /** Like weapons in like hands share this number. */
    kind,
  }
}

/** A unit's arms where it now is, with the highest limit, appeal and range among them. */
function describeLoadout(fight: Fight, unit: Unit, kinds: Map<string, number>) {
  const arms: Arm[] = []
  for (const choice of weaponChoices(fight, unit)) {
    // Fists and rams are for those who have no weapon that always serves.
    if (choice.slot === IMPROVISED && arms.some((arm) => !arm.needsFallback)) break
    arms.push(describeArm(fight, unit, choice, kinds))
  }
  const limit = Math.max(...arms.map((arm) => arm.limit))
  const appeal = Math.max(...arms.map((arm) => arm.appeal))
  const range = Math.max(...arms.map((arm) => arm.weapon.range))
  return { ride: unit.ride, seat: unit.seat, arms, limit, appeal, range }
}

/** Each unit's arms for each place that it has been in. They are the same in every trial. */
export class Loadouts {
  private readonly known: Loadout[][] = []
  private readonly kinds = new Map<string, number>()

  get(fight: Fight, unit: Unit): Loadout {
    for (const known of this.known[unit.id] ?? [])
      if (known.ride === unit.ride && known.seat === unit.seat) return known
    const loadout = describeLoadout(fight, unit, this.kinds)
    this.known[unit.id] = [...(this.known[unit.id] ?? []), loadout]
    return loadout
  }
}
