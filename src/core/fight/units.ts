/** Finding combatants and groups. Each gives back the system's own type. */
import { missing } from '../lookup'
import type { Combatant, Group, Id } from './schema'

export const unitAt = <U extends Combatant>({ units }: { units: U[] }, id: Id): U =>
  units[id] ?? missing(units, id)

export function unitsAt<U extends Combatant>(fight: { units: U[] }, ids: readonly Id[]): U[] {
  return ids.map((id) => unitAt(fight, id))
}

export const groupAt = <G extends Group>({ groups }: { groups: G[] }, id: Id): G =>
  groups[id] ?? missing(groups, id)

export const unitGroup = <G extends Group>(fight: { groups: G[] }, { group }: Combatant): G =>
  groupAt(fight, group)
