import { CLOSE, INTIMATE, LONG, MEDIUM, type Band } from '../bands'
import type { Fight, Group, Unit } from './schema'
import { groupOf, isStanding } from './units'

/** Allies have no range of their own: they are together, or they are not. */
export function rangeBetween(one: Group, other: Group): Band {
  if (one.side === other.side) return one.id === other.id ? CLOSE : MEDIUM
  return (one.side === 'party' ? one.ranges[other.id] : other.ranges[one.id]) ?? MEDIUM
}

export function rangeTo(fight: Fight, unit: Unit, target: Unit): Band {
  return rangeBetween(groupOf(fight, unit), groupOf(fight, target))
}

export function setRange(one: Group, other: Group, band: Band): void {
  if (one.side === other.side) return
  if (one.side === 'party') one.ranges[other.id] = band
  else other.ranges[one.id] = band
}

/** The groups of the other side that have someone up. */
export function foesOf(fight: Fight, group: Group): Group[] {
  return fight.groups.filter((other) => other.side !== group.side && isStanding(fight, other))
}

export function nearestOf(group: Group, foes: readonly Group[]): Group | undefined {
  let nearest: Group | undefined
  let band = LONG + 1
  for (let index = 0; index < foes.length && band > INTIMATE; index++) {
    const foe = foes[index] as Group
    const range = rangeBetween(group, foe)
    if (range >= band) continue
    nearest = foe
    band = range
  }
  return nearest
}

export function isAloft(group: Group): boolean {
  return group.flight !== null || group.drop !== null
}

/** The range that the air itself sets between two groups, if it sets one. */
export function rangeThroughAir(one: Group, other: Group): Band | undefined {
  if (one.drop !== null || other.drop !== null) return MEDIUM
  if ((one.flight === null) === (other.flight === null)) return undefined
  return (one.run ?? other.run) ? MEDIUM : LONG
}
