/** The tokeniser. It cuts text into phrases, each of which knows where it stood. */
import type { Phrase, Span } from '../definition/vocabulary'
import { at } from '../lookup'
import { memoised } from '../memo'

/** No game writes a stat, a talent or a weapon at greater length. */
export const LONGEST_PHRASE = 1_000

/** Words without their letter case, spaces and punctuation, for matching what people type. */
export const matchKey = (words: string) => words.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, '')

/** Things by the match keys of their names, and of the short names that stand for those. */
export function byName<Thing>(
  things: readonly Thing[],
  name: (thing: Thing) => string,
  shortNames: Readonly<Record<string, string>> = {},
): ReadonlyMap<string, Thing | undefined> {
  const full = new Map(things.map((thing) => [matchKey(name(thing)), thing]))
  const short = Object.entries(shortNames).map(
    ([one, long]) => [matchKey(one), full.get(matchKey(long))] as const,
  )
  return new Map([...short, ...full])
}

/** Marks inside quotes are part of a name. A quote after a digit is inches. */
const QUOTED = '(?<![^\\s(:,;|])(?:"(?:[^"\\r\\n]|""){1,200}"|“[^”\\r\\n]{1,200}”)'
const BRACKETED = '\\([^()]*(?:\\([^()]*\\)[^()]*)*\\)'
const WHOLLY_QUOTED = new RegExp(`^${QUOTED}$`)
const ENCLOSED = new RegExp(`${QUOTED}|${BRACKETED}`, 'g')
const WORD = new RegExp(`${QUOTED}:?|${BRACKETED}|[^\\s(]+|\\(`, 'g')

/** Words that only join two statements, as in `Sidearm and Knife` or `Gd d8 / HP 20`. */
export const JOINER = /^(?:and|or|with|plus|[&+/|•·–—-])$/i

export const isQuoted = (text: string) => WHOLLY_QUOTED.test(text)

export const unquoted = (text: string) =>
  isQuoted(text) ? text.slice(1, -1).replaceAll('""', '"') : text

export const inQuotes = (text: string) => `"${text.replace(/\s+/g, ' ').replaceAll('"', '""')}"`

/** A name as it stands in a stat line: in quotes, if it could be cut in two when it is read again. */
export function writtenName(name: string): string {
  const hasMarks = /[,;:|()"“\n]|\d |^[•◦▪·*–—-]|\.$/.test(name)
  return hasMarks || name.split(' ').some((word) => JOINER.test(word)) ? inQuotes(name) : name
}

/** A line break, or all from past a bullet to a separator that is not in brackets, quotes or `1,000`. */
const tokenPattern = memoised((separators) => {
  const start = `(?=[^\\s•◦▪·*–—${separators}-])`
  const pieces = [
    `[^${separators}\\r\\n("“]+`,
    BRACKETED,
    QUOTED,
    '[("“]',
    '(?<=\\d),(?=\\d{3}\\b)',
  ]
  return new RegExp(`[\\r\\n]|${start}(?:${pieces.join('|')})+`, 'g')
})

/** What stands before the first colon that is in neither quotes nor brackets. */
function findLabel(text: string): string | undefined {
  if (text.length > LONGEST_PHRASE) return /^([^:]{0,60}):/.exec(text)?.[1]
  const masked = text.replace(ENCLOSED, (inside) => '_'.repeat(inside.length))
  const colon = masked.indexOf(':')
  return colon < 0 ? undefined : text.slice(0, colon)
}

export function newPhrase(typed: string, from = 0, startsLine = false, next?: Phrase): Phrase {
  const trimmed = typed.trimEnd()
  const raw = trimmed.endsWith('.') ? trimmed.slice(0, -1).trimEnd() : trimmed
  const text = raw.replace(/\s{2,}|[^\S ]/g, ' ')
  const label = text.includes(':') ? findLabel(text)?.trimEnd() : undefined
  return { raw, text, label, from, to: from + raw.length, startsLine, next }
}

/** A phrase's words. What is in brackets or quotes is one. */
export const splitWords = ({ raw, from }: Phrase): Span[] =>
  [...raw.matchAll(WORD)].map(({ 0: text, index }) => ({
    text,
    from: from + index,
    to: from + index + text.length,
  }))

/** A stretch of a phrase as a phrase of its own. */
export function subPhrase(phrase: Phrase, from: number, to = phrase.to): Phrase {
  const raw = phrase.raw.slice(from - phrase.from, to - phrase.from).trimStart()
  return newPhrase(raw, to - raw.length, false, to === phrase.to ? phrase.next : undefined)
}

/** `offset` is where the text starts in a longer one. */
export function splitPhrases(text: string, separators: string, offset = 0): Phrase[] {
  const phrases: Phrase[] = []
  let previous: Phrase | undefined
  let end = 0
  for (const token of text.match(tokenPattern(separators)) ?? []) {
    const start = text.indexOf(token, end)
    end = start + token.length
    if (token === '\n' || token === '\r') previous = undefined
    const phrase = newPhrase(token, offset + start, !previous)
    if (phrase.text === '') continue
    if (previous) previous.next = phrase
    phrases.push(phrase)
    previous = phrase
  }
  return phrases
}

/** What follows a phrase's label. */
export function afterLabel(phrase: Phrase): Phrase {
  const colon = phrase.raw.indexOf(':', phrase.label?.length)
  return subPhrase(phrase, phrase.from + colon + 1)
}

/** What follows a label such as `Perks:`, if the phrase starts with one of these. */
export function afterHeading(phrase: Phrase, headings: readonly string[] = []): Phrase | undefined {
  const isHeaded = phrase.label !== undefined && headings.includes(phrase.label.toLowerCase())
  return isHeaded ? afterLabel(phrase) : undefined
}

/** Neighbouring phrases as one stretch of text. */
export function joined(phrases: readonly Phrase[]): Span {
  const text = phrases.map((phrase) => phrase.text).join(', ')
  return { from: at(phrases, 0).from, to: at(phrases, phrases.length - 1).to, text }
}
