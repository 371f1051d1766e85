/** What one phrase means in a vocabulary, whatever stands around it. */
import type { Values } from '../definition/stats'
import type { RankedWord, RankedWords, Term, Vocabulary } from '../definition/vocabulary'
import { memoised, oncePer } from '../memo'
import { reply } from '../refusal'
import { LONGEST_PHRASE, matchKey } from './phrases'
import {
  bareValue,
  numberCalled,
  optionCalled,
  readingValue,
  readValues,
  wholeNumber,
} from './values'

/** A stat with its value as it is written: `Armor Light`, `Light armor`, or `Mook` alone. */
export interface Stated {
  stat: Term
  value: string
  order: 'name first' | 'name last' | 'alone'
}

export interface Meaning {
  stated?: Stated
  values?: Values
  ranked?: RankedWord
  /** Why it cannot be used. */
  fault?: string
}

/** Of the same length, so that a position in one is a position in the other. */
const evened = (text: string) =>
  text.replace(/[A-Z-]/g, (letter) => (letter === '-' ? ' ' : letter.toLowerCase()))

/** Every spelling of every stat, longest first. */
const spellings = oncePer((stats: readonly Term[]) =>
  stats
    .flatMap((stat) =>
      [stat.name, ...(stat.aliases ?? [])].map((name) => ({ stat, name: evened(name) })),
    )
    .sort((one, other) => other.name.length - one.name.length),
)

function isProse(stat: Term, value: string): boolean {
  if (stat.kind === 'own' || stat.kind === 'text' || stat.kind === 'word') return false
  if (numberCalled(stat, value) !== undefined) return false
  return /^(?!(?:none|yes|no|true|false|x)$)\p{L}/iu.test(bareValue(stat, value))
}

export function findStat({ stats, everydayWords }: Vocabulary, text: string): Stated | undefined {
  const even = evened(text)
  for (const { stat, name } of spellings(stats)) {
    if (stat.kind !== 'word' || !even.endsWith(` ${name}`)) continue
    const value = text.slice(0, -name.length - 1)
    if (optionCalled(stat, value)) return { stat, value, order: 'name last' }
  }
  for (const { stat, name } of spellings(stats)) {
    if (!even.startsWith(name) || /\p{L}/u.test(text.charAt(name.length))) continue
    const value = text.slice(name.length).replace(/^[\s:=]+/, '')
    if (!everydayWords || !isProse(stat, value)) return { stat, value, order: 'name first' }
  }
  // `None` alone does not say what there is none of.
  if (matchKey(text) === 'none') return undefined
  const stat = stats.find((one) => one.kind === 'word' && one.alone && optionCalled(one, text))
  return stat && { stat, value: text, order: 'alone' }
}

const rankedNames = oncePer(({ names, shortNames = {} }: RankedWords) => {
  const full = new Map(names.map((name) => [matchKey(name), name]))
  const short = Object.entries(shortNames).map(
    ([one, name]) => [matchKey(one), full.get(matchKey(name))] as const,
  )
  return new Map([...short, ...full])
})

/** Puts the choice of `Weapon Lover: Handgun` in brackets. */
function withBracketedChoice({ withChoice = [] }: RankedWords, text: string): string {
  const name = withChoice.find((one) => text.toLowerCase().startsWith(one.toLowerCase()))
  if (!name) return text
  const rest = text.slice(name.length)
  return name + rest.replace(/^[ :–-]+(?!rank )(\p{L}[^()\d]*?)( \d+)?$/iu, ' ($1)$2')
}

/** Reads `Hardy`, `Hardy 2`, `Hardy x2`, `Hardy (2)` or `Weapon Lover (Handgun) (granted)`. */
function findRanked(words: RankedWords, text: string): RankedWord | undefined {
  const remarks: string[] = []
  const bare = withBracketedChoice(words, text)
    .replace(/\(([^()]*)\)/g, (_, remark: string) => {
      remarks.push(remark.trim())
      return ''
    })
    .trim()
  const lookUp = (typed: string) => rankedNames(words).get(matchKey(typed))
  // A campaign's own talent may have a name that ends in a number.
  const suffix = lookUp(bare) ? null : /[ :](?:[x×]|rank )?(\d{1,7})$/i.exec(bare)
  const name = lookUp(bare.slice(0, suffix?.index))
  if (!name) return undefined
  const isRank = (remark: string) => /^\d+$/.test(remark)
  const isGranted = (remark: string) => matchKey(remark) === 'granted'
  const rank = remarks.find(isRank) ?? suffix?.[1] ?? '1'
  return {
    name,
    rank: readingValue(text, () => wholeNumber(rank)),
    choice: remarks.find((remark) => !isRank(remark) && !isGranted(remark)) ?? '',
    granted: remarks.some(isGranted),
  }
}

function interpret(vocabulary: Vocabulary, text: string): Meaning | undefined {
  const stated = findStat(vocabulary, text)
  if (text.length > LONGEST_PHRASE && stated?.stat.kind !== 'text') return undefined
  const ranked = vocabulary.ranked && findRanked(vocabulary.ranked, text)
  if (ranked) return { ranked }
  if (stated) return { stated, values: readValues(stated.stat, stated.value, text) }
  const key = matchKey(text)
  const [, values] =
    Object.entries(vocabulary.words ?? {}).find(([word]) => matchKey(word) === key) ?? []
  return values && { values }
}

export const lexicon = oncePer((vocabulary: Vocabulary) => ({
  meaning: memoised((text): Meaning | undefined => {
    const { value, refusal } = reply(() => interpret(vocabulary, text))
    return refusal === undefined ? value : { fault: refusal }
  }),
  /** Every word that can start a phrase. */
  words: [
    ...vocabulary.stats.map(({ name }) => name),
    ...(vocabulary.ranked?.names ?? []),
    ...vocabulary.stats
      .flatMap((stat) => (stat.kind === 'word' && stat.alone ? stat.options : []))
      .map(({ label }) => label),
    ...Object.keys(vocabulary.words ?? {}),
    ...(vocabulary.gear.names ?? []),
    ...(vocabulary.hasSections ? ['Section'] : []),
  ],
}))

/** A ranked word as `findRanked` reads it. */
export function rankedText({ name, rank, choice, granted }: RankedWord): string {
  return [name, choice && `(${choice})`, rank > 1 && rank, granted && '(granted)']
    .filter(Boolean)
    .join(' ')
}
