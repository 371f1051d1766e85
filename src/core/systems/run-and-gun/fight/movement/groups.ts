import { moveInto, splitOff } from '../../../../fight/battlefield/groups'
import type { Id } from '../../../../fight/schema'
import { listed } from '../../../../words'
import type { Fight, Group, Unit } from '../schema'
import { outerBody, groupAt, unitIds, groupMembers, rowName, unitAt } from '../units'
import { standingFoes, isAloft, rangeBetween } from './range'

export const DEFAULT_COVER = 2

/** Gives some of a group's members a group of their own, which is in the air if the old one is. */
export function splitFrom(fight: Fight, units: readonly Unit[], from: Group): Group {
  const [run, drop] = [from.run && { ...from.run }, from.drop && { ...from.drop }]
  return splitOff(fight, units, from, { flight: from.flight, run, drop, movedIn: 0, looted: false })
}

/** The group in which these units move: their own, unless they leave someone behind. */
export function groupToMove(fight: Fight, movers: readonly Unit[], from: Group): Group {
  if (from.fails !== null || from.members.length === 1) return from
  const moving = new Set(unitIds(movers))
  const staysBehind = (id: Id) => {
    const unit = unitAt(fight, id)
    return (unit.state === 'up' || unit.state === 'down') && !moving.has(outerBody(fight, unit).id)
  }
  return from.members.some(staysBehind) ? splitFrom(fight, movers, from) : from
}

/** Joins a group to another part of its old group that now stands at the very same ranges. */
export function rejoin(fight: Fight, group: Group): void {
  if (isAloft(group) || group.fails !== null) return
  const twin = fight.groups.find(
    (other) =>
      other.origin === group.origin &&
      other.id !== group.id &&
      other.members.length > 0 &&
      !isAloft(other) &&
      other.fails === null &&
      standingFoes(fight, group).every(
        (foe) => rangeBetween(fight, other, foe) === rangeBetween(fight, group, foe),
      ),
  )
  if (!twin) return
  const [kept, emptied] = twin.id < group.id ? [twin, group] : [group, twin]
  moveInto(fight, groupMembers(fight, emptied), kept)
  for (const { run } of fight.groups) if (run?.target === emptied.id) run.target = kept.id
}

/** A group that has split off goes by the names of those in it. */
export function groupName(fight: Fight, group: Group): string {
  if (group.origin === group.id || groupAt(fight, group.origin).members.length === 0)
    return group.name
  const rows = groupMembers(fight, group).filter((unit) => unit.ride === null)
  const names = [...new Set(rows.map((unit) => rowName(fight, unit)))]
  return names.length > 3 ? `${names[0]} and ${names.length - 1} more` : listed(names) || group.name
}
