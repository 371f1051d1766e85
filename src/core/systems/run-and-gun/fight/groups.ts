import type { Id, Side } from '../../../encounter/schema'
import { listed } from '../../../words'
import { MEDIUM, type Band } from '../bands'
import { foesOf, isAloft, rangeBetween, setRange } from './range'
import type { Fight, Group, Unit } from './schema'
import { bodyOf, groupAt, groupOf, idsOf, membersOf, rowName, unitAt, withCrew } from './units'

export const DEFAULT_COVER = 2

/** Adds an empty group, at the range that `rangeTo` gives to each group of the other side. */
export function addGroup(
  fight: Fight,
  side: Side,
  name: string,
  features: Partial<
    Omit<Group, 'id' | 'name' | 'side' | 'members' | 'ranges' | 'movedIn' | 'looted'>
  >,
  rangeTo: (group: Group, other: Group) => Band,
): Group {
  const id = fight.groups.length
  const group: Group = {
    id,
    name,
    side,
    members: [],
    origin: features.origin ?? id,
    ranges: [],
    start: features.start ?? MEDIUM,
    terrain: features.terrain ?? { name: '', cover: DEFAULT_COVER },
    arrives: features.arrives ?? null,
    fails: features.fails ?? null,
    flight: features.flight ?? null,
    run: features.run ?? null,
    drop: features.drop ?? null,
    movedIn: 0,
    looted: false,
  }
  for (const other of fight.groups) {
    const band = other.side === side ? MEDIUM : rangeTo(group, other)
    if (side === 'party') group.ranges.push(band)
    if (other.side === 'party') other.ranges.push(band)
  }
  if (side === 'party') group.ranges.push(MEDIUM)
  fight.groups.push(group)
  return group
}

export function leaveGroup(fight: Fight, unit: Unit): void {
  const group = groupOf(fight, unit)
  group.members = group.members.filter((id) => id !== unit.id)
}

/** Moves units into a group, each with everyone in it. */
export function moveInto(fight: Fight, units: readonly Unit[], group: Group): void {
  const left: Group[] = []
  for (const body of units) {
    for (const unit of withCrew(fight, body)) {
      if (unit.group === group.id) continue
      const from = groupOf(fight, unit)
      if (!left.includes(from)) left.push(from)
      unit.group = group.id
      group.members.push(unit.id)
    }
  }
  for (const from of left)
    from.members = from.members.filter((id) => unitAt(fight, id).group === from.id)
}

/** Gives some of a group's members a group of their own, with the same ranges. */
export function splitOff(fight: Fight, units: readonly Unit[], from: Group, onFoot = false): Group {
  const group = addGroup(
    fight,
    from.side,
    from.name,
    {
      origin: from.origin,
      start: from.start,
      arrives: from.arrives,
      terrain: { name: from.terrain.name, cover: from.terrain.cover },
      flight: onFoot ? null : from.flight,
      run: onFoot ? null : from.run && { ...from.run },
      drop: onFoot ? null : from.drop && { ...from.drop },
    },
    (_, other) => rangeBetween(from, other),
  )
  moveInto(fight, units, group)
  return group
}

/** The group in which these units move: their own, unless they leave someone behind. */
export function groupToMove(fight: Fight, movers: readonly Unit[], from: Group): Group {
  if (from.fails !== null || from.members.length === 1) return from
  const moving = new Set(idsOf(movers))
  const staysBehind = (id: Id) => {
    const unit = unitAt(fight, id)
    return (unit.state === 'up' || unit.state === 'down') && !moving.has(bodyOf(fight, unit).id)
  }
  return from.members.some(staysBehind) ? splitOff(fight, movers, from) : from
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
      foesOf(fight, group).every((foe) => rangeBetween(other, foe) === rangeBetween(group, foe)),
  )
  if (!twin) return
  const [kept, emptied] = twin.id < group.id ? [twin, group] : [group, twin]
  moveInto(fight, membersOf(fight, emptied), kept)
  for (const { run } of fight.groups) if (run?.target === emptied.id) run.target = kept.id
}

export function setRangeToAll(
  fight: Fight,
  group: Group,
  bandTo: (other: Group) => Band | undefined,
): void {
  for (const other of fight.groups) {
    const band = other.side === group.side ? undefined : bandTo(other)
    if (band !== undefined) setRange(group, other, band)
  }
}

/** A group that has split off goes by the names of those in it. */
export function groupName(fight: Fight, group: Group): string {
  if (group.origin === group.id || groupAt(fight, group.origin).members.length === 0)
    return group.name
  const rows = membersOf(fight, group).filter((unit) => unit.ride === null)
  const names = [...new Set(rows.map((unit) => rowName(fight, unit)))]
  return names.length > 3 ? `${names[0]} and ${names.length - 1} more` : listed(names) || group.name
}
