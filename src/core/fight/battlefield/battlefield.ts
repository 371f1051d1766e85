/**
 * Every distance is read and changed here, and no other code touches a group's `range` or `ranges`.
 * There is one distance between each of the enemy's groups and each of the party's.
 */
import { LIMITS } from '../../limits'
import { pickBest } from '../../lookup'
import type { Combatant, Fight, Group } from '../schema'
import { unitGroup } from '../units'

/** Allies count as side by side, unless a system's own rules say otherwise. */
export function groupDistance(_fight: Fight, one: Group, other: Group): number {
  if (one.side === other.side) return 0
  return one.side === 'enemy'
    ? (one.ranges[other.id] ?? one.range)
    : (other.ranges[one.id] ?? other.range)
}

export function distanceBetween(fight: Fight, one: Combatant, other: Combatant): number {
  return groupDistance(fight, unitGroup(fight, one), unitGroup(fight, other))
}

export function setDistance(fight: Fight, one: Group, other: Group, distance: number): void {
  if (one.side === other.side || distance === groupDistance(fight, one, other)) return
  const [enemy, party] = one.side === 'enemy' ? [one, other] : [other, one]
  enemy.ranges[party.id] = Math.max(0, Math.min(LIMITS.number, distance))
}

/** Moves a group relative to every group of the other side for which `distanceTo` has an answer. */
export function setDistances<F extends Fight>(
  fight: F,
  group: Group,
  distanceTo: (other: F['groups'][number]) => number | undefined,
): void {
  for (const other of fight.groups) {
    const distance = other.side === group.side ? undefined : distanceTo(other)
    if (distance !== undefined) setDistance(fight, group, other, distance)
  }
}

/** The place of a new group that stands at one distance from everyone. */
export const placeAt = <Distance extends number>(range: Distance) => ({ range, ranges: {} })

/** How far from a group a latecomer stands, unless the latecomer has a range of its own. */
export const distanceToLatecomers = (group: Group) => group.range

/** Puts a new group just where another stands. */
export function placeBeside(fight: Fight, group: Group, beside: Group): void {
  group.range = beside.range
  group.ranges = { ...beside.ranges }
  if (group.side === 'party')
    setDistances(fight, group, (enemy) => groupDistance(fight, beside, enemy))
}

/** The first of those groups that are nearest to this one. */
export function nearestGroup<G extends Group>(fight: Fight, group: Group, others: readonly G[]) {
  return pickBest(others, (other) => -groupDistance(fight, group, other))
}

/** A copy of a fight in which distances can be tried out. It shares everything else. */
export function withOwnBattlefield<F extends Fight>(fight: F): F {
  const groups = fight.groups.map((group) => ({ ...group, ranges: { ...group.ranges } }))
  return { ...fight, groups }
}
