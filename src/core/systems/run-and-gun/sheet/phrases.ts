import { at } from '../../../lookup'
import { memoised } from '../../../memo'
import { Refusal } from '../../../refusal'
import { listed, quoted } from '../../../words'
import { LEVEL_NAMES, type Level } from './levels'
import type { Character, Chassis, Flight, Stats, Talent } from './schema'
import { keyOf, talentIndex } from './talents'
import {
  BULK_IDS,
  BULKS,
  MOBILITIES,
  MOBILITY_IDS,
  SURVIVABILITIES,
  SURVIVABILITY_IDS,
} from './vehicles'
import { readCount } from './weapon-line'

/** A sheet as far as it has been read. */
export interface Draft {
  sheet: Character
  /** Set once a word shows that it is a vehicle. */
  chassis?: Partial<Chassis>
  flight?: Partial<Flight>
  /** What brings a boss down, as typed. */
  fails?: string
}

type Reader = (draft: Draft, value: string, phrase: string) => void

const refusal = (phrase: string, why: string) =>
  new Refusal(`Cannot read ${quoted(phrase)}: ${why}.`)

function whole(value: string, phrase: string, least = 0): number {
  const digits = /^\+?(\d+)(?:[.,]0{1,2})?$/.exec(value)?.[1]
  if (digits === undefined) throw refusal(phrase, 'it takes a whole number')
  const number = readCount(digits, 'A stat')
  if (number < least) throw refusal(phrase, `it must be at least ${least}`)
  return number
}

const LEVELS_BY_KEY = new Map(LEVEL_NAMES.map((level) => [keyOf(level), level]))

export function readLevel(text: string): Level | undefined {
  return LEVELS_BY_KEY.get(keyOf(text))
}

/** Players note where a number comes from, as in `BP: 1 (rookie)`. */
const figureOf = (value: string) => (value.includes('(') ? value.replace(/\(.*/, '') : value).trim()

const number =
  (stat: keyof Stats, least = 0): Reader =>
  (draft, value, phrase) => {
    draft.sheet.listed[stat] = whole(figureOf(value), phrase, least)
    if (value.includes('('))
      draft.sheet.level = readLevel(value.split('(')[1] ?? '') ?? draft.sheet.level
  }

const oneDie =
  (stat: 'gd' | 'bd' | 'dodgeDie' | 'driveDie'): Reader =>
  (draft, value, phrase) => {
    if (stat.endsWith('Die') && /^(none|0)$/i.test(value)) {
      draft.sheet.listed[stat] = 0
      return
    }
    const [, sides] = /^(?:1?d)?(\d+)$/i.exec(figureOf(value)) ?? []
    if (!sides) throw refusal(phrase, 'it takes one die, such as d8')
    draft.sheet.listed[stat] = whole(sides, phrase, 1)
  }

const defence =
  (score: 'dodge' | 'drive', die: 'dodgeDie' | 'driveDie'): Reader =>
  (draft, value, phrase) => {
    const terms = figureOf(value).replace(/ /g, '').split('+').filter(Boolean)
    const dice = terms.filter((term) => /^1?d\d+$/i.test(term))
    const scores = terms.filter((term) => /^\d+$/.test(term))
    if (
      terms.length === 0 ||
      dice.length > 1 ||
      scores.length > 1 ||
      dice.length + scores.length < terms.length
    ) {
      throw refusal(phrase, 'it takes a score, a die or both, such as 3+d6')
    }
    draft.sheet.listed[score] = whole(scores[0] ?? '0', phrase)
    if (dice[0]) draft.sheet.listed[die] = whole(dice[0].replace(/^1?d/i, ''), phrase, 1)
    else if (value.endsWith('+')) throw refusal(phrase, 'a die must follow the +')
  }

const TRAITS = {
  mobility: MOBILITY_IDS.map((id) => ({ id, key: keyOf(id), name: MOBILITIES[id].name })),
  bulk: BULK_IDS.map((id) => ({ id, key: keyOf(id), name: BULKS[id].name })),
  survivability: SURVIVABILITY_IDS.map((id) => ({
    id,
    key: keyOf(id),
    name: SURVIVABILITIES[id].name,
  })),
}
const TRAIT_KINDS = ['mobility', 'bulk', 'survivability'] as const

/** What a phrase does to a sheet. */
type Meaning = (draft: Draft) => void

function traitOf(kind: keyof typeof TRAITS, key: string): Meaning | undefined {
  const found = TRAITS[kind].find((one) => one.key === key)
  return found && ((draft) => Object.assign((draft.chassis ??= {}), { [kind]: found.id }))
}

const trait =
  (kind: keyof typeof TRAITS): Reader =>
  (draft, value, phrase) => {
    const set = traitOf(kind, keyOf(value))
    if (set) return set(draft)
    const names = TRAITS[kind].map(({ name }) => name)
    throw refusal(phrase, `${quoted(value)} is not one of ${listed(names, 'or')}`)
  }

const strikes: Reader = (draft, value, phrase) => {
  const [rounds = '', repeat] = value.toLowerCase().split('every')
  draft.flight = {
    ...draft.flight,
    strikes: rounds
      .split(/and|[ &+/(]/)
      .filter(Boolean)
      .map((round) => whole(round, phrase)),
    ...(repeat !== undefined && {
      pattern: repeat.includes('other') ? 'hover-every-other' : 'hover-every',
    }),
  }
}

/** Each `Name value` pair: its name as we write it, the ways it is typed, and its reader. */
const PAIRS: [string, string, Reader][] = [
  ['Gd', 'gd|gunner die', oneDie('gd')],
  ['Bd', 'bd|beater die', oneDie('bd')],
  ['Dodge die', 'dodge die', oneDie('dodgeDie')],
  ['Drive die', 'drive die', oneDie('driveDie')],
  ['Dodge', 'dodge', defence('dodge', 'dodgeDie')],
  ['Drive', 'drive', defence('drive', 'driveDie')],
  ['Armor', 'armou?r', number('armor')],
  ['HP', 'hp|hit ?points', number('hp', 1)],
  ['BP', 'bp|battle ?points', number('bp')],
  ['FP', 'fp|friend ?points', number('fp')],
  ['Rank', 'rank', number('rank')],
  ['Mobility', 'mobility', trait('mobility')],
  ['Bulk', 'bulk', trait('bulk')],
  ['Survivability', 'survivability', trait('survivability')],
  ['Strike round', 'strike rounds?', strikes],
  [
    'Level',
    'level',
    (draft, value, phrase) => {
      const level = readLevel(value)
      if (!level) throw refusal(phrase, `the levels are ${listed(LEVEL_NAMES)}`)
      draft.sheet.level = level
    },
  ],
  [
    'Strafe Length',
    'strafe length',
    (draft, value, phrase) => {
      draft.flight = { ...draft.flight, length: whole(value, phrase) }
    },
  ],
  [
    'Hover Length',
    'hover length',
    (draft, value, phrase) => {
      draft.flight = { pattern: 'hover-every', ...draft.flight, length: whole(value, phrase) }
    },
  ],
  [
    'Drop Speed',
    'drop speed',
    (draft, value, phrase) => {
      draft.sheet.dropSpeed = whole(value, phrase)
    },
  ],
  [
    'Fails with',
    'fails with',
    (draft, value) => {
      draft.fails = value
    },
  ],
]
const PAIR = new RegExp(
  `^(?:${PAIRS.map(([, typed]) => `(${typed})`).join('|')})(?!\\p{L})[ :=]*`,
  'iu',
)

const WORDS = new Map<string, Meaning>([
  ['vehicle', (draft) => (draft.chassis ??= {})],
  ['open', (draft) => (draft.chassis = { ...draft.chassis, open: true })],
  ['flying', (draft) => (draft.flight ??= {})],
  ['every', (draft) => (draft.flight = { ...draft.flight, pattern: 'hover-every' })],
  ['everyother', (draft) => (draft.flight = { ...draft.flight, pattern: 'hover-every-other' })],
])

/** Names that players shorten or spell out, as keys. */
const TALENT_ALIASES = new Map([
  ['maintainer', 'vehiclemaintainer'],
  ['morehp', 'morehitpoints'],
  ['gdupgrade', 'gunnerdieupgrade'],
  ['bdupgrade', 'beaterdieupgrade'],
])

/** A phrase without what is in its brackets. Weapon Lover's choice may come without any. */
function withoutRemarks(phrase: string, remarks: string[]): string {
  if (!/\(|^weapon lover/i.test(phrase)) return phrase
  return phrase
    .replace(/^(weapon lover)\b[ :–-]+(?!rank )(\p{L}[^()\d]*?)( \d+)?$/iu, '$1 ($2)$3')
    .replace(/\(([^()]*)\)/g, (_, remark: string) => (remarks.push(remark.trim()), ''))
    .trim()
}

function talentNamed(name: string, book: readonly Talent[]): Talent | undefined {
  const key = keyOf(name)
  const index = talentIndex(book)
  return index.get(key) ?? index.get(TALENT_ALIASES.get(key) ?? key)
}

function talentOf(phrase: string, book: readonly Talent[]): Meaning | undefined {
  const remarks: string[] = []
  const bare = withoutRemarks(phrase, remarks)
  // A campaign's own talent may have a name that ends in a number.
  const named = talentNamed(bare, book)
  const suffix = named ? null : /[ :](?:[x×]|rank )?(\d{1,7})$/i.exec(bare)
  const talent = suffix ? talentNamed(bare.slice(0, suffix.index), book) : named
  if (!talent) return undefined
  const isRank = (remark: string) => /^\d+$/.test(remark)
  const isGranted = (remark: string) => keyOf(remark) === 'granted'
  const rank = whole(remarks.find(isRank) ?? suffix?.[1] ?? '1', phrase)
  const choice = remarks.find((remark) => !isRank(remark) && !isGranted(remark)) ?? ''
  const granted = remarks.some(isGranted)
  return ({ sheet }) => rank > 0 && sheet.talents.push({ name: talent.name, rank, choice, granted })
}

function pairOf(phrase: string): Meaning | undefined {
  const pair = PAIR.exec(phrase)
  if (!pair) return undefined
  const [, , read] = at(PAIRS, pair.findLastIndex(Boolean) - 1)
  const value = phrase.slice(pair[0].length)
  return (draft) => read(draft, value, phrase)
}

function wordOf(key: string): Meaning | undefined {
  const level = LEVELS_BY_KEY.get(key)
  if (level) return ({ sheet }) => (sheet.level = level)
  if (key === 'none') return undefined
  return WORDS.get(key) ?? TRAIT_KINDS.map((kind) => traitOf(kind, key)).find(Boolean)
}

const meanings = new WeakMap<readonly Talent[], (phrase: string) => Meaning | undefined>()

function meaningOf(phrase: string, book: readonly Talent[]): Meaning | undefined {
  let find = meanings.get(book)
  if (!find) {
    find = memoised((text) => talentOf(text, book) ?? pairOf(text) ?? wordOf(keyOf(text)))
    meanings.set(book, find)
  }
  return find(phrase)
}

/**
 * Reads one phrase of a stat line into the draft, and says whether it was known.
 * Where a name could stand, `Armor Trooper` is that name rather than a stat with a bad value.
 */
export function readPhrase(
  draft: Draft,
  phrase: string,
  book: readonly Talent[],
  mayBeName: boolean,
): boolean {
  const meaning = meaningOf(phrase, book)
  try {
    meaning?.(draft)
    return meaning !== undefined
  } catch (error) {
    if (mayBeName && !/[\d:]/.test(phrase)) return false
    throw error
  }
}

/** Every word that a stat line knows, for suggestions. */
export function knownWords(book: readonly Talent[]): string[] {
  const traits = TRAIT_KINDS.flatMap((kind) => TRAITS[kind].map(({ name }) => name))
  return [
    ...PAIRS.map(([name]) => name),
    ...book.map(({ name }) => name),
    ...LEVEL_NAMES,
    ...traits,
    'Flying',
    'Vehicle',
    'Open',
    'Section',
  ]
}
