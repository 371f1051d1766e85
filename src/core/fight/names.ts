/** What rows and groups are called, in any system. */
import type { Naming } from '../definition/gm'
import { listed } from '../words'
import { unitLabel, unitName } from './combatants'
import type { Combatant, Fight, Group, Id } from './schema'
import { unitsAt } from './units'

export const squad = (game: Naming, fight: Fight, unit: Combatant): Combatant[] =>
  game.squad?.(fight, unit) ?? [unit]

export const rowName = (game: Naming, fight: Fight, unit: Combatant): string =>
  game.rowName?.(fight, unit) ?? unitLabel(unit)

/** A group of one goes by that one's name. */
export function groupName(game: Naming, fight: Fight, group: Group): string {
  if (game.groupName) return game.groupName(fight, group)
  const [first, second] = group.members
  return first !== undefined && second === undefined ? unitName(fight, first) : group.name
}

const MOST_NAMED = 3

/** Some combatants in a few words. Several of one squad go by their row's name. */
export function named(game: Naming, fight: Fight, ids: readonly Id[]): string {
  const units = unitsAt(fight, ids)
  const names = new Set(
    units.map((unit) => (ids.length > 1 ? rowName(game, fight, unit) : unitLabel(unit))),
  )
  return names.size > MOST_NAMED ? `${ids.length} combatants` : listed([...names])
}
