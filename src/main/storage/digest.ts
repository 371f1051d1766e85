import { createHash } from 'node:crypto'

/** A short name for some bytes, which is the same on every machine. */
export function digest(...pieces: (Buffer | string)[]): string {
  const hash = createHash('sha256')
  for (const piece of pieces) hash.update(piece)
  return hash.digest('hex').slice(0, 16)
}
