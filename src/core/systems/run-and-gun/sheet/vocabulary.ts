/** Run & Gun's words in a stat line. */
import type { Stat, Values } from '../../../definition/stats'
import type { FoundGear, OwnStat, Phrase, Term, Vocabulary } from '../../../definition/vocabulary'
import { LIMITS } from '../../../limits'
import { oncePer } from '../../../memo'
import { Refusal, reply } from '../../../refusal'
import { byName, LONGEST_PHRASE, matchKey } from '../../../text/phrases'
import { wholeNumber } from '../../../text/values'
import { BAND_NAMES } from '../bands'
import { readItem } from './item-line'
import { LEVEL_NAMES } from './levels'
import type { Gear, Talent } from './schema'
import { BULKS, MOBILITIES, SURVIVABILITIES } from './vehicles'
import { AMMO, readWeaponPhrases, readWeaponType } from './weapon-line'

/** Players note where a number comes from, as in `BP: 1 (rookie)`. */
const REMARK = / ?\(.*/

const LEVELS_BY_KEY = byName(LEVEL_NAMES, (name) => name)

function levelCalled(text?: string): Values {
  const level = text && LEVELS_BY_KEY.get(matchKey(text))
  return level ? { level } : {}
}

const count = (key: string, name: string) =>
  ({ kind: 'number', key, name, min: 0, max: LIMITS.number }) as const

const score = (key: string, name: string, aliases: string[] = [], min = 0): Stat => ({
  ...count(key, name),
  aliases,
  min,
  around: REMARK,
  implies: (text) => levelCalled(text.split('(')[1]),
})

function readDie(text: string): number {
  const [, sides] = /^(?:1?d)?(\d+)$/i.exec(text.replace(REMARK, '')) ?? []
  if (!sides) throw new Refusal('it takes one die, such as d8')
  return wholeNumber(sides, 1)
}

const attackDie = (key: string, name: string, alias: string): OwnStat => ({
  kind: 'own',
  key,
  name,
  aliases: [alias],
  read: (text) => ({ [key]: readDie(text) }),
  write: (values) => (values[key] ? `d${values[key]}` : undefined),
})

/** `3+d6`, `d6` or `3`. */
export function defenceText(score: number, die: number): string {
  return die === 0 ? `${score}` : score === 0 ? `d${die}` : `${score}+d${die}`
}

function readDefence(key: string, text: string): Values {
  const terms = text.replace(REMARK, '').replace(/ /g, '').split('+').filter(Boolean)
  const [die] = terms.filter((term) => /^1?d\d+$/i.test(term))
  const [score] = terms.filter((term) => /^\d+$/.test(term))
  if (terms.length === 0 || terms.length > [die, score].filter(Boolean).length) {
    throw new Refusal('it takes a score, a die or both, such as 3+d6')
  }
  if (!die && text.endsWith('+')) throw new Refusal('a die must follow the +')
  return { [key]: wholeNumber(score ?? '0'), ...(die && { [`${key}Die`]: readDie(die) }) }
}

/** Dodge or Drive, and its die for where that stands without a score. */
function defence(key: string, name: string): OwnStat[] {
  const die = `${key}Die`
  return [
    {
      kind: 'own',
      key,
      name,
      read: (text) => readDefence(key, text),
      write: ({ [key]: score, [die]: sides = 0 }) =>
        score === undefined ? undefined : defenceText(Number(score), Number(sides)),
    },
    {
      kind: 'own',
      key: die,
      name: `${name} die`,
      read: (text) => ({ [die]: /^(?:none|0)$/i.test(text) ? 0 : readDie(text) }),
      write({ [key]: score, [die]: sides }) {
        if (sides === 0) return 'none'
        return sides && score === undefined ? `d${sides}` : undefined
      },
    },
  ]
}

const trait = (key: string, name: string, traits: Record<string, { name: string }>): Stat => ({
  kind: 'word',
  key,
  name,
  alone: true,
  options: Object.entries(traits).map(([id, { name }]) => ({ id, label: name })),
})

/** Reads `2`, `2 and 4`, `2/3` or `1 Every Other`. */
function readStrikes(text: string): Values {
  const [rounds = '', repeat] = text.toLowerCase().split('every')
  const strikes = rounds.split(/and|[ &+/(]/).filter(Boolean)
  const pattern = repeat?.includes('other') ? 'hover-every-other' : 'hover-every'
  return {
    strikes: strikes.map((round) => wholeNumber(round)),
    ...(repeat !== undefined && { pattern }),
  }
}

/** The stats of a character or a vehicle, in the order in which they are written. */
export const SHEET_STATS: readonly Term[] = [
  {
    kind: 'word',
    key: 'level',
    name: 'Level',
    plural: 'levels',
    alone: true,
    options: LEVEL_NAMES.map((id) => ({ id, label: id })),
  },
  score('rank', 'Rank'),
  attackDie('gd', 'Gd', 'Gunner die'),
  attackDie('bd', 'Bd', 'Beater die'),
  ...defence('dodge', 'Dodge'),
  ...defence('drive', 'Drive'),
  score('armor', 'Armor', ['Armour']),
  score('hp', 'HP', ['Hit points', 'Hitpoints'], 1),
  score('bp', 'BP', ['Battle points', 'Battlepoints']),
  score('fp', 'FP', ['Friend points', 'Friendpoints']),
  trait('mobility', 'Mobility', MOBILITIES),
  trait('bulk', 'Bulk', BULKS),
  trait('survivability', 'Survivability', SURVIVABILITIES),
]

const STATS: readonly Term[] = [
  ...SHEET_STATS,
  {
    kind: 'own',
    key: 'strikes',
    name: 'Strike round',
    aliases: ['Strike rounds'],
    read: readStrikes,
  },
  count('length', 'Strafe Length'),
  { ...count('length', 'Hover Length'), implies: () => ({ hovers: true }) },
  count('dropSpeed', 'Drop Speed'),
  { kind: 'own', key: 'fails', name: 'Fails with', read: (fails) => ({ fails }) },
]

const RANGE = new RegExp(`^(?:${BAND_NAMES.join('|')})\\b`, 'i')
const hasDice = (text: string) =>
  text.length <= LONGEST_PHRASE && text.includes('/') && /\d[^/]{0,20}\/[ */]*d?\d/i.test(text)

function foundWeapon(...phrases: Phrase[]): FoundGear<Gear> {
  return { phrases, read: () => readWeaponPhrases(phrases) }
}

/** Finds a type, then a range and dice, and then any ammo, be they right or wrong. */
function findWeapon(head: Phrase): FoundGear<Gear> | undefined {
  const dice = head.next
  if (!dice || !hasDice(dice.text)) return undefined
  const isPlainly = !/\d/.test(head.text) && (RANGE.test(dice.text) || dice.text.includes('*'))
  if (!isPlainly && !readWeaponType(head.text.slice(head.text.lastIndexOf(':') + 1)))
    return undefined
  return dice.next && AMMO.test(dice.next.text)
    ? foundWeapon(head, dice, dice.next)
    : foundWeapon(head, dice)
}

/** Finds `Plate Vest (+3 armor)` or `Plate Vest: +3 armor`. */
function findItem(phrase: Phrase): FoundGear<Gear> | undefined {
  const { text } = phrase
  if (phrase.label === undefined && !text.includes('(')) return undefined
  const cut = Math.max(text.lastIndexOf('('), text.lastIndexOf(':'))
  const read = () => readItem(text.slice(0, cut).trim(), text.slice(cut + 1).replace(/\)$/, ''))
  const { value: item, refusal } = reply(read)
  return cut > 0 && (item ?? refusal)
    ? { phrases: [phrase], read: () => item ?? read() }
    : undefined
}

function findGear(head: Phrase, inList: boolean): FoundGear<Gear> | undefined {
  const found = findWeapon(head) ?? findItem(head)
  if (found) return found
  // Dice without a type and a range are refused as a weapon.
  if (hasDice(head.text) && head.text.includes('*')) return foundWeapon(head)
  // A type and a range without dice are no weapon, and the range Medium is no vehicle's Bulk.
  const range = head.next
  const isDiceless =
    !inList &&
    range &&
    range.text.length < 10 &&
    RANGE.test(range.text) &&
    readWeaponType(head.text)
  return isDiceless ? { phrases: [head, range], read: () => undefined } : undefined
}

/** The vocabulary with a campaign's book of talents. */
export const vocabularyWith = oncePer((talents: readonly Talent[]): Vocabulary<Gear> => ({
  stats: STATS,
  words: {
    Flying: { flying: true },
    Vehicle: { vehicle: true },
    Open: { open: true },
    Every: { pattern: 'hover-every' },
    'Every Other': { pattern: 'hover-every-other' },
  },
  ranked: {
    names: talents.map(({ name }) => name),
    shortNames: {
      Maintainer: 'Vehicle Maintainer',
      'More HP': 'More Hitpoints',
      'Gd upgrade': 'Gunner Die upgrade',
      'Bd upgrade': 'Beater Die upgrade',
    },
    withChoice: ['Weapon Lover'],
  },
  gear: {
    find: findGear,
    list: {
      headings: ['weapon', 'weapons', 'equipment', 'gear', 'item', 'items'],
      named: (name) => ({ kind: 'item', name, use: 'other' }),
    },
  },
  headings: ['talent', 'talents'],
  separators: ',;|',
  hasSections: true,
  nameImplies: levelCalled,
}))
