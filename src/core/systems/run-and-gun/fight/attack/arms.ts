import { unitLabel } from '../../../../fight/combatants'
import type { RuleContext } from '../../../../fight/context'
import { at } from '../../../../lookup'
import type { Band } from '../../bands'
import type { Weapon } from '../../sheet/schema'
import { FISTS, RAM } from '../../sheet/weapons'
import type { Carried, Fight, Unit, WeaponChoice } from '../schema'
import { isEnclosed, unitAt } from '../units'

export const IMPROVISED = -1

export function weaponHolder(fight: Fight, unit: Unit, { mounted }: WeaponChoice): Unit {
  return mounted && unit.ride !== null ? unitAt(fight, unit.ride) : unit
}

export function carriedAt(holder: Unit, slot: number): Carried | undefined {
  return slot === IMPROVISED ? undefined : holder.weapons[slot]
}

export function weaponAt(holder: Unit, slot: number): Weapon {
  return carriedAt(holder, slot)?.weapon ?? (holder.chassis ? RAM : FISTS)
}

export function chosenWeapon(fight: Fight, unit: Unit, choice: WeaponChoice): Weapon {
  return weaponAt(weaponHolder(fight, unit, choice), choice.slot)
}

/** Ammo counts rounds of use, so a weapon that has fired this round can fire again in it. */
export function isLoaded(fight: Fight, holder: Unit, slot: number): boolean {
  const carried = carriedAt(holder, slot)
  return !carried || carried.ammo !== 0 || (carried.firedIn === fight.round && fight.round > 0)
}

export function useAmmo(fight: Fight, ctx: RuleContext, holder: Unit, slot: number): void {
  const carried = carriedAt(holder, slot)
  if (!carried || carried.firedIn === fight.round) return
  carried.firedIn = fight.round
  if (carried.ammo === 'infinite' || carried.ammo === 0) return
  carried.ammo -= 1
  if (carried.ammo === 0) ctx.log?.say(`${unitLabel(holder)}’s ${carried.weapon.name} is empty`)
}

/** Every weapon at a unit's hand, best placed first: the vehicle's, its own, then ram or fists. */
export function weaponChoices(fight: Fight, unit: Unit): WeaponChoice[] {
  const choices: WeaponChoice[] = []
  const manning = unit.ride !== null && unit.seat !== 'passenger'
  if (manning)
    weaponHolder(fight, unit, { mounted: true, slot: 0 }).weapons.forEach((_, slot) =>
      choices.push({ mounted: true, slot }),
    )
  if (!manning || choices.length === 0 || !isEnclosed(fight, unit)) {
    unit.weapons.forEach((_, slot) => choices.push({ mounted: false, slot }))
  }
  choices.push({ mounted: unit.ride !== null && unit.seat === 'driver', slot: IMPROVISED })
  return choices
}

export function sameChoice(one: WeaponChoice, other: WeaponChoice): boolean {
  return one.mounted === other.mounted && one.slot === other.slot
}

export function canFire(fight: Fight, unit: Unit, choice: WeaponChoice, range: Band): boolean {
  const holder = weaponHolder(fight, unit, choice)
  return weaponAt(holder, choice.slot).range >= range && isLoaded(fight, holder, choice.slot)
}

/** The weapon in hand if it is loaded and reaches that far, or else the first that is and does. */
export function weaponFor(fight: Fight, unit: Unit, range: Band): WeaponChoice | undefined {
  const inHand = unitAt(fight, unit.squad ?? unit.id).aim.weapon
  if (canFire(fight, unit, inHand, range)) return inHand
  return weaponChoices(fight, unit).find((choice) => canFire(fight, unit, choice, range))
}

/** Puts a unit's first weapon in its hand, as when it gets into a vehicle or out of one. */
export function drawFirstWeapon(fight: Fight, unit: Unit): void {
  unit.aim = { ...unit.aim, weapon: at(weaponChoices(fight, unit), 0) }
}
