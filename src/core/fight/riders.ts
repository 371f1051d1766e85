/** Vehicles and those who ride in them. */
import type { Combatant } from '../encounter/schema'
import { unitAt } from './units'

/** A combatant with everyone in it. */
export function withCrew<U extends Combatant>(fight: { units: U[] }, unit: U): U[] {
  const all = [unit]
  for (const id of unit.crew) all.push(...withCrew(fight, unitAt(fight, id)))
  return all
}
