/** Run & Gun's words in a stat line. */
import type { Stat, Values } from '../../../definition/stats'
import type { OwnStat, Term, Vocabulary } from '../../../definition/vocabulary'
import { LIMITS } from '../../../limits'
import { oncePer } from '../../../memo'
import { Refusal } from '../../../refusal'
import { byName, matchKey, unquoted } from '../../../text/phrases'
import { RUNS_OUT, wholeNumber } from '../../../text/values'
import { GEAR_WORDS } from './gear-words'
import { LEVEL_NAMES } from './levels'
import type { Gear, Talent } from './schema'
import { BULKS, MOBILITIES, SURVIVABILITIES } from './vehicles'
import { WEAPON_TYPES } from './weapon-traits'

/** Players note where a number comes from, as in `BP: 1 (rookie)`. A remark with a number says more. */
const REMARK = / ?\([^()\d]*\)$/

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

/** A score that runs out in play. */
const pool = (...named: Parameters<typeof score>): Stat => ({
  ...score(...named),
  around: new RegExp(`${RUNS_OUT.around.source}|${REMARK.source}`, 'g'),
  implies: (text) => ({ ...RUNS_OUT.implies(text), ...levelCalled(text.split('(')[1]) }),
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
  const terms = text
    .replace(REMARK, '')
    .split('+')
    .map((term) => term.trim())
    .filter(Boolean)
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
  pool('hp', 'HP', ['Hit points', 'Hitpoints'], 1),
  pool('bp', 'BP', ['Battle points', 'Battlepoints']),
  pool('fp', 'FP', ['Friend points', 'Friendpoints']),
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
  { kind: 'own', key: 'fails', name: 'Fails with', read: (text) => ({ fails: unquoted(text) }) },
]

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
    choices: Object.values(WEAPON_TYPES).map(({ name }) => name),
  },
  gear: GEAR_WORDS,
  headings: ['talent', 'talents'],
  separators: ',;|',
  hasSections: true,
  nameImplies: levelCalled,
}))
