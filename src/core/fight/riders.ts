/** Vehicles and those who ride in them. */
import type { Combatant } from '../encounter/schema'
import { unitAt } from './units'

/** A combatant with everyone in it. */
export function withCrew<U extends Combatant>(fight: { units: U[] }, unit: U): U[] {
  const all = [unit]
  for (const id of unit.crew) all.push(...withCrew(fight, unitAt(fight, id)))
  return all
}

/** What stands on the field for a combatant: they themselves, or the outermost vehicle that they are in. */
export function bodyOf<U extends Combatant>(fight: { units: U[] }, unit: U): U {
  return unit.ride === null ? unit : bodyOf(fight, unitAt(fight, unit.ride))
}
