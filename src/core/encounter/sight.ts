/** Whom the players can see. */
import { bodyOf } from '../fight/riders'
import { isSection } from '../fight/sections'
import type { Combatant, Fight, Id } from './schema'
import type { RowRef, Tracker } from './view'

export const isInSight = ({ presence, hidden }: Combatant) => presence === 'present' && !hidden

export function isSeen(fight: Fight, unit: Id): boolean {
  const combatant = fight.units[unit]
  return combatant !== undefined && isInSight(combatant)
}

/** Those on the rows of `rowsInSight`. */
export function idsInSight(fight: Fight): Set<Id> {
  const isShown = (body: Combatant) => isInSight(body) || isSection(fight, body)
  const seen = fight.units.filter((unit) => isInSight(unit) && isShown(bodyOf(fight, unit)))
  return new Set(seen.map(({ id }) => id))
}

/** The rows in sight, each cut down to those of it who are. What rides in a hidden thing is hidden too. */
export function rowsInSight(tracker: Tracker, fight: Fight): RowRef[] {
  const seen: RowRef[] = []
  const all = tracker.rows(fight)
  let parentSeen = true
  all.forEach((ref, index) => {
    const units = ref.units.filter((unit) => isSeen(fight, unit))
    if (!ref.nested)
      parentSeen =
        ref.units.length === 0
          ? nestedUnder(all, index).some((row) => row.units.some((unit) => isSeen(fight, unit)))
          : units.length > 0
    if (parentSeen && (units.length > 0 || ref.units.length === 0))
      seen.push(units.length === ref.units.length ? ref : { ...ref, units })
  })
  return seen
}

function nestedUnder(rows: readonly RowRef[], index: number): RowRef[] {
  let end = index + 1
  while (rows[end]?.nested) end++
  return rows.slice(index + 1, end)
}
