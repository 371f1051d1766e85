/** A line of pasted text, as a rule system's reader gets it. */

/** No stat line or table row is this long, and the readers need not be quick on one that is. */
export const LONGEST_LINE = 20_000

export interface Line {
  /** Counted from 1. */
  number: number
  /** Never empty, and without its bullet or markup. */
  text: string
  /** An empty line or a rule stands before it. */
  apart: boolean
  bullet: boolean
  heading: boolean
  /** As it was pasted, with the tabs and spaces that may part columns. */
  typed?: string
}

/** Short, and no sentence. */
export function looksLikeName({ text, heading }: Pick<Line, 'text' | 'heading'>): boolean {
  return heading || (text.length <= 60 && !/\s\p{Ll}+[.!?]$|^\p{Ll}.*[.,]$/u.test(text))
}

/** It runs on in small letters, as a sentence does, be it cut short or whole. */
export const runsOn = (text: string) => /^\p{Lu}.*?(?: [\p{Ll}\d]\S*){4}/u.test(text.slice(0, 200))

/** A name without the colon that introduced what follows. */
export const cleanName = (text: string) => text.replace(/^name ?:|:$/gi, '').trim()
