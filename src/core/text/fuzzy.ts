/** Finds a typed word in a text, and forgives one slip of the fingers. */
import { distance } from 'fastest-levenshtein'

/** Gives where the word's first match at or after `from` ends, or undefined if there is none. */
export type WordFinder = (text: string, from?: number) => number | undefined

/**
 * The lengths that a match can have if a letter was dropped, changed or added. A short word is
 * one such slip from too many others, so four letters may only have lost one, and fewer none.
 */
function slipLengths({ length }: string): number[] {
  if (length > 4) return [length - 1, length, length + 1]
  return length === 4 ? [5] : []
}

/** The word with each pair of neighbours swapped, which `distance` would count as two slips. */
function swapped(word: string): string[] {
  const letters = [...word]
  return letters
    .slice(2)
    .map((next, index) => letters.toSpliced(index + 1, 2, next, letters[index + 1] ?? '').join(''))
}

/** The first letter must be right, and so must all of a word that has a digit. */
export function wordFinder(word: string): WordFinder {
  const forgiving = !/\d/.test(word)
  const [lengths, swaps] = [slipLengths(word), swapped(word)]
  // A slip leaves one half of the word whole, which quickly rules out most texts.
  const middle = Math.floor(word.length / 2)
  const halves = [word.slice(0, middle), word.slice(middle + 1)]

  /** How many letters at the start of a piece of text match, or 0. */
  function matchLength(piece: string): number {
    if (swaps.some((swap) => piece.startsWith(swap))) return word.length
    const isNear = (length: number) =>
      length <= piece.length && distance(word, piece.slice(0, length)) <= 1
    return lengths.find(isNear) ?? 0
  }
  // The entries of a long list repeat the same few words.
  const seen = new Map<string, number>()

  return (text, from = 0) => {
    const exact = text.indexOf(word, from)
    if (exact >= 0) return exact + word.length
    if (!forgiving || !halves.some((half) => text.includes(half, from))) return undefined
    const first = word.charAt(0)
    for (
      let start = text.indexOf(first, from);
      start >= 0;
      start = text.indexOf(first, start + 1)
    ) {
      const piece = text.slice(start, start + word.length + 1)
      const length = seen.get(piece) ?? matchLength(piece)
      seen.set(piece, length)
      if (length > 0) return start + length
    }
    return undefined
  }
}

/** How many letters were dropped, added or changed. Two neighbours swapped count as one. */
export function countSlips(typed: string, known: string): number {
  const apart = distance(typed, known)
  if (apart < 2 || apart > 3) return apart
  return Math.min(apart, ...swapped(` ${typed}`).map((one) => 1 + distance(one.slice(1), known)))
}

/** Whether a word is a known one with a slip. A long word may have two, and a short one none. */
export function isSlip(typed: string, known: string): boolean {
  const allowed = known.length >= 8 ? 2 : known.length >= 4 ? 1 : 0
  if (typed === known || Math.abs(typed.length - known.length) > allowed) return false
  return countSlips(typed, known) <= allowed
}
