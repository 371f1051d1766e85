/** Splitting groups and joining them. A vehicle's crew always go with it. */
import { unitLabel } from '../combatants'
import type { Combatant, Fight, Group } from '../schema'
import { groupAt, unitGroup, unitAt } from '../units'
import { outerBody, withCrew } from '../vehicles/riders'
import { distanceBetween, placeBeside, setDistance } from './battlefield'

export function leaveGroup(fight: Fight, unit: Combatant): void {
  const group = unitGroup(fight, unit)
  group.members = group.members.filter((id) => id !== unit.id)
}

export function moveInto(fight: Fight, units: readonly Combatant[], group: Group): void {
  const left = new Set<Group>()
  for (const body of units) {
    if (body.group === group.id) continue
    left.add(unitGroup(fight, body))
    for (const unit of withCrew(fight, body)) {
      unit.group = group.id
      group.members.push(unit.id)
    }
  }
  for (const from of left)
    from.members = from.members.filter((id) => unitAt(fight, id).group === from.id)
}

/**
 * Gives some of a group's members a group of their own, in the same place. It is like the old one,
 * but for `changes`, and is never a thing of sections.
 */
export function splitOff<G extends Group>(
  fight: Fight & { groups: G[] },
  units: readonly Combatant[],
  from: G,
  changes: Partial<G> = {},
): G {
  const id = fight.groups.length
  const terrain = { ...from.terrain }
  // A spread would give each new group a shape of its own, which slows a forecast.
  fight.groups.push(Object.assign({}, from, { id, members: [], terrain, fails: null }, changes))
  const group = groupAt<G>(fight, id)
  placeBeside(fight, group, from)
  moveInto(fight, units, group)
  return group
}

/** The group in which a combatant can move alone. Riders move with their vehicle, and sections as one. */
export function standAlone(fight: Fight, unit: Combatant): Group {
  const group = unitGroup(fight, unit)
  const body = outerBody(fight, unit)
  if (group.fails || group.members.length === withCrew(fight, body).length) return group
  return splitOff(fight, [body], group, { name: unitLabel(body) })
}

/** Moves one combatant relative to another's group. A negative change closes in. */
export function moveBy(fight: Fight, unit: Combatant, other: Combatant, change: number): void {
  const distance = distanceBetween(fight, unit, other) + change
  setDistance(fight, standAlone(fight, unit), unitGroup(fight, other), distance)
}
