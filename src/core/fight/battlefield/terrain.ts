/** Terrain as a GM or a table writes it, such as `Water trough, +3 cover`. */
import { Refusal } from '../../refusal'
import { quoted } from '../../words'
import type { Group } from '../schema'

const NUMBER = String.raw`(?:\+ ?|(?<![\p{L}\d])[-−–])?(?<![\d.])\d{1,3}(?!\.?\d)`
const WAYS = [
  `${NUMBER} ?cover`,
  `cover ?[:=]? ?${NUMBER}`,
  'no cover',
  // Without the word, it is a number that ends its phrase and has a sign, a comma or a bracket.
  String.raw`(?:(?=[-+−–])|(?<=^|[,:(] ?))${NUMBER}(?= ?(?:[,;.)]|$))`,
]
const COVER = new RegExp(WAYS.map((way) => String.raw`\(${way}\)|${way}`).join('|'), 'giu')

/** A terrain's name without the cover that is written in it. */
export const terrainName = (text: string) =>
  text
    .replace(COVER, '')
    .split(',')
    .map((piece) => piece.trim())
    .filter(Boolean)
    .join(', ')
    .replace(/ ?[:;.–—-]$/, '')

/** Prep writes the cover last, so of several the last counts. */
function statedCover(text: string): number | undefined {
  const stated = text.match(COVER)?.at(-1)
  if (stated === undefined) return undefined
  return Number(/\d+/.exec(stated) ?? 0) * (/[-−–]/.test(stated) ? -1 : 1)
}

/**
 * Reads `+3 cover`, `cover 3`, `+3` or `no cover`. Without any, open ground has none and other
 * ground has the game's usual. Less than none is none, since cover is only ever a bonus.
 */
export function readTerrain(text: string, usualCover = 0): Group['terrain'] {
  const name = terrainName(text)
  const cover = statedCover(text) ?? (/^open\b/i.test(name) ? 0 : usualCover)
  return { name, cover: Math.max(0, cover) }
}

/** Refuses typed terrain whose cover is not clear. Of less than none, it gives what to tell the GM. */
export function checkTerrain(text: string): string | undefined {
  const cover = statedCover(text)
  if (cover !== undefined && cover < 0)
    return `Cover cannot be less than none, so ${quoted(text)} gives no cover.`
  if (cover === undefined && /\d(?!\d* concealment)|\bcover\b/i.test(text))
    throw new Refusal(
      `The cover of ${quoted(text)} is not clear. End it with “+3 cover” or “no cover”.`,
    )
  return undefined
}
