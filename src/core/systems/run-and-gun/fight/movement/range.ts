import { groupDistance } from '../../../../fight/battlefield/battlefield'
import { CLOSE, LONG, MEDIUM, type Band } from '../../bands'
import type { Fight, Group, Unit } from '../schema'
import { unitGroup, isStanding } from '../units'

/** Allies have no range of their own: they are together, or they are not. */
export function rangeBetween(fight: Fight, one: Group, other: Group): Band {
  if (one.side === other.side) return one.id === other.id ? CLOSE : MEDIUM
  return groupDistance(fight, one, other) as Band
}

export function rangeTo(fight: Fight, unit: Unit, target: Unit): Band {
  return rangeBetween(fight, unitGroup(fight, unit), unitGroup(fight, target))
}

/** The groups of the other side that have someone up. */
export function standingFoes(fight: Fight, group: Group): Group[] {
  return fight.groups.filter((other) => other.side !== group.side && isStanding(fight, other))
}

export const isAloft = (group: Group) => group.flight !== null || group.drop !== null

export const groundFoes = (fight: Fight, group: Group) =>
  standingFoes(fight, group).filter((foe) => !isAloft(foe))

/** The range that the air itself sets between two groups, if it sets one. */
export function rangeThroughAir(one: Group, other: Group): Band | undefined {
  if (one.drop !== null || other.drop !== null) return MEDIUM
  if ((one.flight === null) === (other.flight === null)) return undefined
  return (one.run ?? other.run) ? MEDIUM : LONG
}
