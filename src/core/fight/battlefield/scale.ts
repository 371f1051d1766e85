/** Distances in words, by a system's scale. */
import type { Scale } from '../../definition/battlefield'
import { LIMITS } from '../../limits'
import { at } from '../../lookup'
import { Refusal } from '../../refusal'
import { matchKey } from '../../text/phrases'
import { listed, quoted } from '../../words'

/** The position of the band that a distance falls in. The last band has no far edge. */
export function bandIndex({ bands }: Scale, distance: number): number {
  const index = bands.findIndex(({ upTo }) => distance <= upTo)
  return index < 0 ? bands.length - 1 : index
}

/** `Medium, 20 m`. */
export function distanceText(scale: Scale, distance: number): string {
  const { label } = at(scale.bands, bandIndex(scale, distance))
  return scale.unit ? `${label}, ${distance} ${scale.unit}` : label
}

/** A band's name, or a number. Nothing is the usual distance. */
export function readDistance(scale: Scale, text: string): number {
  const key = matchKey(text)
  if (key === '') return scale.usual
  // An id comes first, since that is what is stored, and a campaign may give its word to another band.
  const band =
    scale.bands.find(({ id }) => matchKey(id) === key) ??
    scale.bands.find(({ label }) => matchKey(label) === key)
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
