import type { Terrain } from './schema'

const COVER = /\+?(\d{1,3}) cover|cover:? \+?(\d{1,3})/gi

/** A terrain's name without the cover that is written in it. */
export const terrainName = (text: string) =>
  text
    .replace(COVER, '')
    .split(',')
    .map((piece) => piece.trim())
    .filter(Boolean)
    .join(', ')

/** `Water trough, +3 cover`. Prep writes the cover last, so of several the last counts. */
export function readTerrain(text: string): Terrain {
  const [, before, after] = [...text.matchAll(COVER)].at(-1) ?? []
  return { name: terrainName(text), cover: Number(before ?? after ?? 0) }
}
