/** Vehicles and those who ride in them. A rider is always in its vehicle's group. */
import type { Combatant } from '../schema'
import { unitAt, unitsAt } from '../units'

/** A combatant with everyone in it. */
export function withCrew<U extends Combatant>(fight: { units: U[] }, unit: U): U[] {
  const all = [unit]
  for (const id of unit.crew) all.push(...withCrew(fight, unitAt(fight, id)))
  return all
}

/** What stands on the field for a combatant: itself, or the outermost vehicle that it is in. */
export function outerBody<U extends Combatant>(fight: { units: U[] }, unit: U): U {
  let body = unit
  while (body.ride !== null) body = unitAt(fight, body.ride)
  return body
}

export function findDriver<U extends Combatant>(fight: { units: U[] }, vehicle: U): U | undefined {
  return unitsAt(fight, vehicle.crew).find(({ seat }) => seat === 'driver')
}

/** Who steers a vehicle: its driver while `isAble`, or the vehicle itself if its crew is implied. */
export function atControls<U extends Combatant>(
  fight: { units: U[] },
  vehicle: U,
  isAble: (driver: U) => boolean,
): U | undefined {
  const driver = findDriver(fight, vehicle)
  if (driver) return isAble(driver) ? driver : undefined
  return vehicle.impliedCrew ? vehicle : undefined
}
