/** Distances are whole numbers between each enemy group and each of the party's. A scale names them. */
import { labelOf } from '../../encounter/combatants'
import type { Id } from '../../encounter/schema'
import { LIMITS } from '../../limits'
import { at } from '../../lookup'
import { Refusal } from '../../refusal'
import { listed, quoted } from '../../words'
import type { Fight, Game, Group, Unit } from '../game'
import { keyOf } from '../sheet/stats'
import { clamp, foesOf, groupOf, isUp } from './units'

export interface Band {
  id: string
  label: string
  /** Its far edge. */
  upTo: number
  /** Where someone stands who is simply said to be in it. */
  at: number
}

export interface Scale {
  /** Such as `m`. Without it, distances are only the bands, numbered by their `at`. */
  unit?: string
  /** Nearest first. */
  bands: readonly Band[]
  usual: number
}

/** The position of a distance's band. */
export function bandOf({ bands }: Scale, distance: number): number {
  let index = 0
  while (index < bands.length - 1 && distance > (bands[index] as Band).upTo) index++
  return index
}

/** `Medium, 20 m`. */
export function distanceText(scale: Scale, distance: number): string {
  const { label } = at(scale.bands, bandOf(scale, distance))
  return scale.unit ? `${label}, ${distance} ${scale.unit}` : label
}

/** A band's name, or a number. Nothing is the usual distance. */
export function readDistance(scale: Scale, text: string): number {
  const key = keyOf(text)
  if (key === '') return scale.usual
  // An id comes first, since that is what is stored, and a campaign may give its word to another band.
  const band =
    scale.bands.find(({ id }) => keyOf(id) === key) ??
    scale.bands.find(({ label }) => keyOf(label) === key)
  if (band) return band.at
  const number = Number(
    new RegExp(`^(\\d+) ?(?:${scale.unit ?? ''})?$`, 'i').exec(text.trim())?.[1],
  )
  if (scale.unit ? number <= LIMITS.number : scale.bands.some(({ at }) => at === number))
    return number
  const numbers = scale.unit ? `a whole number of ${scale.unit}` : 'its number'
  throw new Refusal(
    `${quoted(text)} is no range. Use ${listed([...scale.bands.map(({ id }) => id), numbers], 'or')}.`,
  )
}

/** Friends count as side by side. */
export function groupDistance(one: Group, other: Group): number {
  if (one.side === other.side) return 0
  return one.side === 'enemy'
    ? (one.ranges[other.id] ?? one.range)
    : (other.ranges[one.id] ?? other.range)
}

export function distanceBetween(fight: Fight, one: Unit, other: Unit): number {
  return groupDistance(groupOf(fight, one), groupOf(fight, other))
}

export function setDistance(one: Group, other: Group, distance: number): void {
  if (one.side === other.side) return
  const [enemy, party] = one.side === 'enemy' ? [one, other] : [other, one]
  enemy.ranges[party.id] = clamp(distance, 0, LIMITS.number)
}

/** A group in the same place as another. A spread would give it a shape of its own, which slows a forecast. */
export function copyGroup(old: Group, id: Id, name: string, members: Id[]): Group {
  const { side, arrives, range, terrain, cover } = old
  const ranges = Object.assign({}, old.ranges)
  return { id, name, side, members, arrives, range, ranges, terrain, cover }
}

/** Gives a combatant a group of their own where they stand, so that they can move alone. */
export function standAlone(fight: Fight, unit: Unit): Group {
  const old = groupOf(fight, unit)
  if (old.members.length === 1) return old
  const id = fight.groups.length
  old.members = old.members.filter((member) => member !== unit.id)
  if (unit.side === 'party') {
    for (const { ranges } of fight.groups) {
      const distance = ranges[old.id]
      if (distance !== undefined) ranges[id] = distance
    }
  }
  fight.groups.push(copyGroup(old, id, labelOf(unit), [unit.id]))
  unit.group = id
  return at(fight.groups, id)
}

/** Moves one combatant relative to another's group. A negative change closes in. */
export function moveBy(fight: Fight, unit: Unit, other: Unit, change: number): void {
  const distance = distanceBetween(fight, unit, other) + change
  setDistance(standAlone(fight, unit), groupOf(fight, other), distance)
}

/** Whom a combatant last aimed at, while that one is up, or else the nearest foe in sight. */
export function targetOf<U extends Unit>(
  game: Pick<Game, 'isOut'>,
  fight: Fight<U>,
  unit: Unit,
): U | undefined {
  const last = unit.target === null ? undefined : fight.units[unit.target]
  if (last && isUp(game, last)) return last
  let nearest: U | undefined
  let least = Infinity
  for (const other of foesOf(game, fight, unit)) {
    const distance = distanceBetween(fight, unit, other)
    if (distance < least) [nearest, least] = [other, distance]
  }
  return nearest
}
