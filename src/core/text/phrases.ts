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

/** A line break, or all from past a bullet to a separator that is not in brackets or in `1,000`. */
const tokenPattern = memoised((separators) => {
  const start = `(?=[^\\s•◦▪·*–—${separators}-])`
  const pieces = [`[^${separators}\\r\\n(]+`, '\\([^()]*\\)', '\\(', '(?<=\\d),(?=\\d{3}\\b)']
  return new RegExp(`[\\r\\n]|${start}(?:${pieces.join('|')})+`, 'g')
})

function newPhrase(typed: string, from: number, startsLine: boolean, next?: Phrase): Phrase {
  const trimmed = typed.trimEnd()
  const raw = trimmed.endsWith('.') ? trimmed.slice(0, -1).trimEnd() : trimmed
  const text = raw.replace(/\s{2,}|[^\S ]/g, ' ')
  const colon = text.indexOf(':')
  const label = colon < 0 ? undefined : text.slice(0, colon).trimEnd()
  return { raw, text, label, from, to: from + raw.length, startsLine, next }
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
export function afterLabel({ raw, to, next }: Phrase): Phrase {
  const rest = raw.slice(raw.indexOf(':') + 1).trimStart()
  return newPhrase(rest, to - rest.length, false, next)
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
