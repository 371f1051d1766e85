/** The tokeniser. It cuts text into phrases, each of which knows where it stood. */
import type { Phrase } from '../definition/vocabulary'
import { memoised } from '../memo'

/** No game writes a stat, a talent or a weapon at greater length. */
export const LONGEST_PHRASE = 1_000

/** Words without their letter case, spaces and punctuation, for matching what people type. */
export const matchKey = (words: string) => words.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, '')

/** A line break, or all from past a bullet to a separator that is not in brackets or in `1,000`. */
const tokenPattern = memoised((separators) => {
  const start = `(?=[^\\s•◦▪·*–—${separators}-])`
  const pieces = [`[^${separators}\\r\\n(]+`, '\\([^()]*\\)', '\\(', '(?<=\\d),(?=\\d{3}\\b)']
  return new RegExp(`([\\r\\n])|${start}(?:${pieces.join('|')})+`, 'g')
})

function newPhrase(typed: string, position: number, startsLine: boolean): Phrase {
  const raw = typed.trim().replace(/\.$/, '').trimEnd()
  const from = position + typed.length - typed.trimStart().length
  return { raw, text: raw.replace(/\s{2,}|[^\S ]/g, ' '), from, to: from + raw.length, startsLine }
}

/** `offset` is where the text starts in a longer one. */
export function splitPhrases(text: string, separators: string, offset = 0): Phrase[] {
  const phrases: Phrase[] = []
  let startsLine = true
  for (const { 0: typed, 1: lineBreak, index } of text.matchAll(tokenPattern(separators))) {
    const phrase: Phrase | undefined = lineBreak
      ? undefined
      : newPhrase(typed, offset + index, startsLine)
    if (phrase?.text) phrases.push(phrase)
    startsLine = !phrase
  }
  return phrases
}

/** The two sides of a phrase's first colon, if it has one. */
export function splitLabel({
  raw,
  text,
  from,
}: Phrase): { label: string; rest: Phrase } | undefined {
  const start = raw.indexOf(':') + 1
  if (start === 0) return undefined
  const label = text.slice(0, text.indexOf(':')).trimEnd()
  return { label, rest: newPhrase(raw.slice(start), from + start, false) }
}

/** What follows a label such as `Perks:`, if the phrase starts with one of these. */
export function afterHeading(phrase: Phrase, headings: readonly string[]): Phrase | undefined {
  const split = splitLabel(phrase)
  return split && headings.includes(split.label.toLowerCase()) ? split.rest : undefined
}
