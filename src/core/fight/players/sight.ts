/** Whom the players can see. */
import type { Combatant, Fight, Id } from '../schema'
import { outerBody } from '../vehicles/riders'
import { isSection } from '../vehicles/sections'

export const isInSight = ({ presence, hidden }: Combatant) => presence === 'present' && !hidden

export function isSeen(fight: Fight, unit: Id): boolean {
  const combatant = fight.units[unit]
  return combatant !== undefined && isInSight(combatant)
}

/** Those on the rows of `rowsInSight`. */
export function idsInSight(fight: Fight): Set<Id> {
  const isShown = (body: Combatant) => isInSight(body) || isSection(fight, body)
  const seen = fight.units.filter((unit) => isInSight(unit) && isShown(outerBody(fight, unit)))
  return new Set(seen.map(({ id }) => id))
}
