/** Finds the entries of a list by what a GM types: a whole name, a part of one, or a slip. */
import { distance } from 'fastest-levenshtein'
import { memoised, oncePer } from '../../memo'
import { countSlips, isSlip } from '../../text/fuzzy'
import type { Campaign, Entry } from '../schema'
import { plural, singular, tokenise, type Token } from './tokens'

/** No one types more of a name than this, in tokens. It bounds the work for each. */
export const LONGEST_NAME = 16

/** How a typed word fits a word of a name, best first. */
const FIT = { same: 0, start: 1, inside: 2, slip: 3, remote: 4 }

const DIGIT = /\d/

interface Name {
  entry: Entry
  /** In the singular. */
  words: string[]
}

interface Match extends Name {
  /** That of the word that fits worst. */
  fit: number
  /** Every word of the name was typed in full, with or without a slip. */
  isWhole: boolean
}

/** The words of names that one typed word fits, and how well. */
type Fits = Map<string, number>

const isWord = ({ kind }: Token) => kind !== 'mark'
const keys = (tokens: readonly Token[]) => tokens.filter(isWord).map(({ key }) => key)
/** Without spaces, so that `shocktroopers` is Shock Trooper. */
const runTogether = (words: readonly string[]) => words.join(' ').replace(/(?<!\d) | (?!\d)/g, '')
const spelling = ({ sheet }: Entry) => runTogether(keys(tokenise(sheet.name)))

const hasMarks = ({ sheet }: Entry, tokens: readonly Token[]) =>
  tokens.every(
    ({ kind, text }) => kind === 'word' || kind === 'figure' || sheet.name.includes(text.charAt(0)),
  )

function addTo<Value>(lists: Map<string, Value[]>, key: string, value: Value): void {
  const list = lists.get(key)
  if (list) list.push(value)
  else lists.set(key, [value])
}

/** `one` is the typed word in the singular. A word with a digit forgives no slip. */
function wordFit(typed: string, one: string, known: string): number | undefined {
  if (one === known || typed === known) return FIT.same
  if (known.startsWith(typed)) return FIT.start
  if (DIGIT.test(known) || DIGIT.test(typed)) return undefined
  if (one.length > 3 && (known.startsWith(one) || known.endsWith(one))) return FIT.inside
  if (Math.abs(one.length - known.length) > 3 || distance(one, known) > 3) return undefined

  // A wrong first letter, or a wrong letter in a short word, may as well be another word.
  const isChanged = one.length === known.length && distance(one, known) === 1
  const isLikely = typed[0] === known[0] && (known.length > 4 || !isChanged)
  if (isSlip(one, known) || isSlip(typed, known) || isSlip(typed, plural(known)))
    return isLikely ? FIT.slip : FIT.remote
  const isNear = countSlips(one, known) <= (known.length > 5 ? 2 : 1)
  return isNear && typed[0] === known[0] && one.length > 3 ? FIT.remote : undefined
}

/** Gives each typed word the next word of the name that it fits. */
function align({ entry, words }: Name, typed: readonly Fits[]): Match | undefined {
  let [used, worst, isWhole] = [0, FIT.same, true]
  for (const word of words) {
    const fit = typed[used]?.get(word)
    if (fit !== undefined) [used, worst] = [used + 1, Math.max(worst, fit)]
    isWhole &&= fit === FIT.same || fit === FIT.slip || (fit === undefined && word === 'the')
  }
  return used === typed.length ? { entry, words, fit: worst, isWhole } : undefined
}

/** Matches of one rank are as good as each other, so the GM has to choose between them. */
const rank = ({ fit, isWhole }: Match) => (isWhole || fit <= FIT.inside ? 0 : fit)
const byCloseness = (one: Match, other: Match) =>
  one.fit - other.fit || one.entry.sheet.name.length - other.entry.sheet.name.length

export class Names {
  private readonly byWhole = new Map<string, Name[]>()
  private readonly byWord = new Map<string, Name[]>()
  private readonly marks = new Set<string>()

  constructor(entries: readonly Entry[]) {
    for (const entry of entries) {
      const tokens = tokenise(entry.sheet.name)
      const name = { entry, words: keys(tokens).map(singular) }
      for (const token of tokens) if (!isWord(token)) this.marks.add(token.text)
      addTo(this.byWhole, runTogether(name.words), name)
      for (const word of new Set(name.words)) addTo(this.byWord, word, name)
    }
  }

  private readonly fitsFor = memoised((typed) => {
    const fits: Fits = new Map()
    const one = singular(typed)
    for (const known of this.byWord.keys()) {
      const fit = wordFit(typed, one, known)
      if (fit !== undefined) fits.set(known, fit)
    }
    return fits
  })

  /** The names that have all of these words in order, closest first, and the best among them. */
  private readonly matches = memoised((text) => {
    const words = text === '' ? [] : text.split(' ')
    const typed = words.map(this.fitsFor)
    const aligned = new Map<Name, Match>()
    for (const word of typed.at(-1)?.keys() ?? [])
      for (const name of this.byWord.get(word) ?? []) {
        const match = align(name, typed)
        if (match) aligned.set(name, match)
      }
    const all =
      aligned.size > 0 ? [...aligned.values()].sort(byCloseness) : this.matchesRunTogether(words)
    const lowest = all.reduce((low, match) => Math.min(low, rank(match)), Infinity)
    const best = all.filter((match) => rank(match) === lowest)
    const slipped = best.filter(({ fit, isWhole }) => isWhole && fit === FIT.slip)
    return { all, best, slipped, entries: best.map(({ entry }) => entry) }
  })

  /** For a slip as well as a space too many or too few, as in `shocktropers`. */
  private matchesRunTogether(words: readonly string[]): Match[] {
    if (
      words.length === 0 ||
      words.length > 3 ||
      words.some((word) => word.length < 3 || DIGIT.test(word))
    )
      return []
    const typed = singular(words.join(''))
    return [...this.byWhole.keys()]
      .filter((known) => known.length >= 8 && isSlip(typed, known))
      .flatMap((known) => this.byWhole.get(known) ?? [])
      .map((name) => ({ ...name, fit: FIT.slip, isWhole: true }))
  }

  private find(tokens: readonly Token[]) {
    return this.matches(keys(tokens).join(' '))
  }

  /** The entries of just this name, be it typed in the singular or the plural. */
  named(tokens: readonly Token[]): Entry[] {
    const typed = keys(tokens)
    const names = this.byWhole.get(runTogether(typed.map(singular))) ?? []
    const entries = names.map(({ entry }) => entry)
    const spelledSo = entries.filter((entry) => spelling(entry) === runTogether(typed))
    // `marksmen 2` is a name and its count, even if there is a Marksman 2.
    return spelledSo.length > 0 || tokens.at(-1)?.kind === 'figure' ? spelledSo : entries
  }

  /** The entries that these words fit best. It `isSure` of one that has no rival. */
  fitting(tokens: readonly Token[]) {
    const { best, entries } = this.find(tokens)
    const [{ fit, isWhole } = { fit: FIT.remote, isWhole: false }] = best
    const isSure = best.length === 1 && fit !== FIT.inside && fit !== FIT.remote
    return { entries, isSure, isWhole, hasSlip: fit >= FIT.slip }
  }

  /**
   * How many of these tokens make up the longest whole name that they start with, or 0. A token
   * that `hasMeaning` of its own is never taken for a slip, and a mark must be in the name too.
   */
  wholeLength(tokens: readonly Token[], hasMeaning: (token: Token) => boolean): number {
    let longest = 0
    let mayFit = true
    for (const [index, last] of tokens.entries()) {
      if (!isWord(last) && !this.marks.has(last.text)) break
      if (!isWord(last)) continue
      const typed = tokens.slice(0, index + 1)
      const found: ReturnType<Names['find']> = this.find(mayFit ? typed : [])
      mayFit = found.all.length > 0
      const slipped = found.slipped.filter(({ words }) =>
        typed.every((one) => !isWord(one) || !hasMeaning(one) || words.includes(singular(one.key))),
      )
      const entries = [...this.named(typed), ...slipped.map(({ entry }) => entry)]
      if (entries.some((entry) => hasMarks(entry, typed))) longest = typed.length
    }
    return longest
  }

  /** The entries whose names would finish these words: those that start so come first. */
  completing(tokens: readonly Token[], most: number): Entry[] {
    const [word = '', ...others] = keys(tokens)
    const { all } = this.find(tokens)
    const first = this.fitsFor(word)
    const starting = all.filter(({ words, fit }) => fit <= FIT.start && first.has(words[0] ?? ''))
    const rest = all.length === 0 && word !== '' && others.length === 0 ? this.holding(word) : all
    const found = new Set([...starting.slice(0, most), ...rest.slice(0, most)])
    return [...found].slice(0, most).map(({ entry }) => entry)
  }

  /** The names that have these letters anywhere. */
  private holding(letters: string): Name[] {
    const wholes = [...this.byWhole.keys()].filter((whole) => whole.includes(letters))
    return wholes.flatMap((whole) => this.byWhole.get(whole) ?? [])
  }

  /** Text that names this entry and no other. Entries of one name are told apart as `#1` and `#2`. */
  textFor(entry: Entry): string {
    const { name } = entry.sheet
    const tokens = tokenise(name)
    const isPlain = tokens.length <= LONGEST_NAME && /^[\p{L}\d][\p{L}\d .'’-]*(?<!\.)$/u.test(name)
    const text = isPlain ? name : inQuotes(name)
    const namesakes = this.named(tokens)
    return namesakes.length > 1 ? `${text} #${namesakes.indexOf(entry) + 1}` : text
  }
}

export const inQuotes = (name: string) => `"${name.replaceAll('"', '')}"`

export const namesIn = oncePer((entries: readonly Entry[]) => new Names(entries))

const together = oncePer((roster: readonly Entry[]) =>
  oncePer((garage: readonly Entry[]) => new Names([...roster, ...garage])),
)

/** The roster and the garage. */
export const fighterNames = ({ roster, garage }: Campaign) => together(roster)(garage)
