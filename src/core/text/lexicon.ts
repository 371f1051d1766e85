/** What one phrase means in a vocabulary, whatever stands around it. */
import { dequal } from 'dequal'
import { distance } from 'fastest-levenshtein'
import type { Values } from '../definition/stats'
import type { RankedWord, RankedWords, Term, Vocabulary } from '../definition/vocabulary'
import { memoised, oncePer } from '../memo'
import { reply } from '../refusal'
import { byName, JOINER, LONGEST_PHRASE, matchKey } from './phrases'
import {
  bareValue,
  numberCalled,
  optionCalled,
  optionsByKey,
  readingValue,
  readValues,
  wholeNumber,
} from './values'

/** A stat with its value as it is written: `Armor Light`, `Light armor`, `30 HP`, or `Mook` alone. */
interface Stated {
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

const evened = (text: string) => text.toLowerCase().replaceAll('-', ' ')

/** Every spelling of every stat, longest first, by how it can be found in a phrase. */
const spellings = oncePer((stats: readonly Term[]) => {
  const all = stats
    .flatMap((stat) =>
      [stat.name, ...(stat.aliases ?? [])].map((name) => ({ stat, name: evened(name) })),
    )
    .sort((one, other) => other.name.length - one.name.length)
  return {
    startingWith: memoised((letter) => all.filter(({ name }) => name[0] === letter)),
    endings: all.flatMap(({ stat, name }) =>
      stat.kind === 'text' || stat.kind === 'flag' ? [] : { stat, end: name },
    ),
  }
})

/** The stats of the options that need no name. `None` alone does not say what there is none of. */
const loneOptions = oncePer((stats: readonly Term[]) => {
  const entries = stats.flatMap((stat) =>
    stat.kind === 'word' && stat.alone
      ? [...optionsByKey(stat).keys()].map((key) => [key, stat] as const)
      : [],
  )
  return new Map(entries.filter(([key]) => key !== 'none').reverse())
})

function isProse(stat: Term, value: string): boolean {
  if (stat.kind === 'own' || stat.kind === 'text' || stat.kind === 'word') return false
  if (numberCalled(stat, value) !== undefined) return false
  return /^(?!(?:none|yes|no|true|false|x)$)\p{L}/iu.test(bareValue(stat, value))
}

/** A number or dice, which may stand before a stat's name. */
const AMOUNT = /^[+-]?d?\d[\dd+/%,]*$/i

/** A value without the marks that lead to it, as in `HP: 15`, `HP - 15` or `HP ... 15`. */
function afterMarks(stat: Term, rest: string): string {
  const value = rest.replace(/^(?:[\s:=…]|\.{2,})+/, '')
  // A dash is a minus where the stat can be negative, or where it leans on the number alone.
  const isSigned = 'min' in stat && stat.min < 0
  const isMark = isSigned
    ? /^[-–—] [-+−]/.test(value)
    : /^[-–—] /.test(value) || /^[-–—]/.test(rest)
  return isMark ? value.slice(1).trimStart() : value
}

/** The value that `no armor` gives, if the stat has one. */
function absent(stat: Term): string {
  if (stat.kind === 'word') return 'none'
  return stat.kind === 'number' && stat.min === 0 ? '0' : ''
}

export function findStat({ stats, everydayWords }: Vocabulary, text: string): Stated | undefined {
  const even = evened(text)
  const { startingWith, endings } = spellings(stats)
  for (const { stat, end } of endings) {
    if (!even.endsWith(end)) continue
    const before = text.slice(0, -end.length)
    // A number needs no space after it, as in `20hp`.
    if (!/[ \d]$/.test(before)) continue
    const value = /^no $/i.test(before) ? absent(stat) : before.trimEnd()
    if (stat.kind === 'word' ? optionCalled(stat, value) : AMOUNT.test(value))
      return { stat, value, order: 'name last' }
  }
  for (const { stat, name } of startingWith(even.charAt(0))) {
    if (!even.startsWith(name) || /\p{L}/u.test(text.charAt(name.length))) continue
    const value = afterMarks(stat, text.slice(name.length))
    if (!everydayWords || !isProse(stat, value)) return { stat, value, order: 'name first' }
  }
  const stat = loneOptions(stats).get(matchKey(text))
  return stat && { stat, value: text, order: 'alone' }
}

const rankedNames = oncePer(({ names, shortNames }: RankedWords) =>
  byName(names, (name) => name, shortNames),
)

/** Puts the choice of `Weapon Lover: Handgun` in brackets. */
function withBracketedChoice(vocabulary: Vocabulary, words: RankedWords, text: string): string {
  const name = words.withChoice?.find((one) => text.toLowerCase().startsWith(one.toLowerCase()))
  if (!name) return text
  const rest = text.slice(name.length)
  // In `Weapon Lover HP 20` or `Weapon Lover and Hardy`, what follows is no choice.
  const goesOn = rest
    .split(' ')
    .some(
      (word) =>
        (JOINER.test(word) && /\w|&/.test(word)) ||
        rankedNames(words).has(matchKey(word)) ||
        (findStat(vocabulary, word)?.order === 'name first' && !/^rank$/i.test(word)),
    )
  return goesOn
    ? text
    : name + rest.replace(/^[ :–-]+(?!rank )(\p{L}[^()\d]*?)( \d+)?$/iu, ' ($1)$2')
}

/** One letter off, and not merely its plural. */
const isMisspelt = (typed: string, word: string) =>
  distance(matchKey(typed), matchKey(word)) === 1 && matchKey(typed) !== `${matchKey(word)}s`

/** Reads `Hardy`, `Hardy 2`, `Hardy x2`, `Hardy (2)` or `Weapon Lover (Handgun) (granted)`. */
function findRanked(
  vocabulary: Vocabulary,
  words: RankedWords,
  text: string,
): RankedWord | undefined {
  const remarks: string[] = []
  const bare = withBracketedChoice(vocabulary, words, text)
    .replace(/\(([^()]*)\)/g, (_, remark: string) => {
      remarks.push(remark.trim())
      return ''
    })
    .trim()
  const lookUp = (typed: string) => rankedNames(words).get(matchKey(typed))
  // A campaign's own talent may have a name that ends in a number.
  const whole = lookUp(bare)
  const suffix = whole ? null : /[ :](?:[x×]|rank )?(\d{1,7})$/i.exec(bare)
  const name = suffix ? lookUp(bare.slice(0, suffix.index)) : whole
  if (!name) return undefined
  const isRank = (remark: string) => /^(?:[x×]|rank )?\d+$/i.test(remark)
  const isGranted = (remark: string) => matchKey(remark) === 'granted'
  const rank = remarks.find(isRank)?.replace(/\D/g, '') ?? suffix?.[1] ?? '1'
  const choice = remarks.find((remark) => !isRank(remark) && !isGranted(remark)) ?? ''
  if (words.choices?.some((one) => isMisspelt(choice, one))) return undefined
  return {
    name,
    rank: readingValue(text, () => wholeNumber(rank)),
    choice,
    granted: remarks.some(isGranted),
  }
}

const loneWords = oncePer(({ words = {} }: Vocabulary) =>
  byName(Object.entries(words), ([word]) => word),
)

function interpret(vocabulary: Vocabulary, text: string): Meaning | undefined {
  const stated = findStat(vocabulary, text)
  if (text.length > LONGEST_PHRASE && stated?.stat.kind !== 'text') return undefined
  const ranked = vocabulary.ranked && findRanked(vocabulary, vocabulary.ranked, text)
  if (ranked) return { ranked }
  if (stated) {
    const values = readValues(stated.stat, stated.value, text)
    // Brackets that add nothing to a value, as in `Gd d8 (Sidearm)`, are a clause of their own.
    const [, bare] = /^(.+) \([^()]*\)$/.exec(text) ?? []
    return bare && dequal(lexicon(vocabulary).meaning(bare)?.values, values)
      ? undefined
      : { stated, values }
  }
  const [, values] = loneWords(vocabulary).get(matchKey(text)) ?? []
  return values && { values }
}

/** The names of its stats and ranked words, and of the gear that can be given by name. */
export const knownNames = ({ stats, ranked, gear, armory = [] }: Vocabulary) => [
  ...stats.map(({ name }) => name),
  ...(ranked?.names ?? []),
  ...(gear.names ?? []),
  ...armory.map(({ name }) => name),
]

export const lexicon = oncePer((vocabulary: Vocabulary) => {
  const { stats, ranked, gear } = vocabulary
  const words = [
    ...new Set(knownNames(vocabulary)),
    ...stats
      .flatMap((stat) => (stat.kind === 'word' && stat.alone ? stat.options : []))
      .map(({ label }) => label),
    ...Object.keys(vocabulary.words ?? {}),
    ...(vocabulary.hasSections ? ['Section'] : []),
  ]
  const aliases = [
    ...stats.flatMap((stat) => stat.aliases ?? []),
    ...Object.keys({ ...ranked?.shortNames, ...gear.shortNames }),
  ]
  const letterRuns = (text: string) => text.toLowerCase().match(/\p{L}+/gu) ?? []
  const everyRun = new Set(
    [...words, ...aliases].flatMap((word) => [matchKey(word), ...letterRuns(word)]),
  )
  const labels = new Set(
    stats.flatMap(({ name, aliases = [] }) => [name, ...aliases].map(matchKey)),
  )
  return {
    /** Every word that can start a phrase. */
    words,
    aliases,
    meaning: memoised((text): Meaning | undefined => {
      const { value, refusal } = reply(() => interpret(vocabulary, text))
      return refusal === undefined ? value : { fault: refusal }
    }),
    /** Whether any word of a text is part of a known one, which quickly rules out most names. */
    mentions: (text: string) => letterRuns(text).some((run) => everyRun.has(run)),
    /** Whether a text is a stat's name and nothing else. */
    isLabel: (text: string) => labels.has(matchKey(text)),
  }
})

/** A ranked word as `findRanked` reads it. */
export function rankedText({ name, rank, choice, granted }: RankedWord): string {
  return [name, choice && `(${choice})`, rank > 1 && rank, granted && '(granted)']
    .filter(Boolean)
    .join(' ')
}
