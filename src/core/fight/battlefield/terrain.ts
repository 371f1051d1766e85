/** Terrain as a GM or a table writes it, such as `Water trough, +3 cover`. */
import type { Group } from '../schema'

const COVER = /\(?(?:\+? ?(\d{1,3}) cover|cover:? \+?(\d{1,3})|no cover)\)?/gi

/** A terrain's name without the cover that is written in it. */
export const terrainName = (text: string) =>
  text
    .replace(COVER, '')
    .split(',')
    .map((piece) => piece.trim())
    .filter(Boolean)
    .join(', ')
    .replace(/ ?[:;.–—-]$/, '')

/**
 * Reads `+3 cover`, `cover 3` or `no cover`. Prep writes the cover last, so of several the last
 * counts. Without any, open ground has none and other ground has the game's usual.
 */
export function readTerrain(text: string, usualCover = 0): Group['terrain'] {
  const name = terrainName(text)
  const stated = [...text.matchAll(COVER)].at(-1)
  if (!stated) return { name, cover: /^open\b/i.test(name) ? 0 : usualCover }
  return { name, cover: Number(stated[1] ?? stated[2] ?? 0) }
}
