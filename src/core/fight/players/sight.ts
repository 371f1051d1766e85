/** Whom the players can see. */
import type { Combatant, Fight, Id } from '../schema'
import { outerBody } from '../vehicles/riders'
import { isSection } from '../vehicles/sections'

export const isInSight = ({ presence, hidden }: Combatant) => presence === 'present' && !hidden

/** What rides in a hidden vehicle is hidden too. */
export function idsInSight(fight: Fight): Set<Id> {
  const isShown = (body: Combatant) => isInSight(body) || isSection(fight, body)
  const seen = fight.units.filter((unit) => isInSight(unit) && isShown(outerBody(fight, unit)))
  return new Set(seen.map(({ id }) => id))
}
