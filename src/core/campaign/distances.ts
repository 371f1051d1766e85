/** A range is the id of one of the system's distances or, where it has a unit, a number of those. */
import { LIMITS } from '../limits'
import { Refusal } from '../refusal'
import { listed, quoted, withCommas } from '../words'
import type { Catalog, Choice } from './catalog'
import type { Campaign } from './schema'

export interface Distances extends Pick<Catalog, 'distanceUnit'> {
  distances: readonly Choice[]
}

/** As a campaign's house rules name them. */
export function distancesIn(catalog: Catalog, { rules }: Pick<Campaign, 'rules'>): Distances {
  return { distances: catalog.distances(rules), distanceUnit: catalog.distanceUnit }
}

export function rangeText({ distances, distanceUnit }: Distances, range: string): string {
  const named = distances.find(({ id }) => id === range)
  return named?.label ?? (range && distanceUnit ? `${range} ${distanceUnit}` : range)
}

export function readRange({ distances, distanceUnit }: Distances, typed: string): string {
  const text = typed.trim().toLowerCase()
  const named = distances.find(({ label }) => label.toLowerCase() === text)
  if (named) return named.id
  const [, digits, unit] = /^(\d+) ?(\D*)$/.exec(text) ?? []
  if (
    distanceUnit &&
    digits &&
    ['', distanceUnit].includes(unit ?? '') &&
    Number(digits) <= LIMITS.number
  )
    return String(Number(digits))
  const choices = distances.map(({ label }) => label)
  if (distanceUnit)
    choices.push(`a whole number of ${distanceUnit} up to ${withCommas(LIMITS.number)}`)
  throw new Refusal(`${quoted(typed.trim())} is not a range. Type ${listed(choices, 'or')}.`)
}
