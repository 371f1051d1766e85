/** The ways in which people word, shorten and misspell the heading of a column. */
import { distance } from 'fastest-levenshtein'
import type { Column } from './reader'

/** Letter case, spaces and punctuation never count. */
export const lookupKey = (heading: string) => heading.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '')

/** Words that add nothing to a heading, as in `Max HP`, `Armor rating` or `Primary weapon`. */
const FILLER =
  /\b(?:max|maximum|base|total|starting|full|score|skill|rating|value|level|points|pts|s|list|carried|main|primary|secondary|backup|first|second|other|gm|character|enemy|npc|pc|unit)\b/g

/** Words that games use for the same thing. */
const SYNONYMS = [
  ['name', 'enemies', 'creature', 'monster'],
  ['type', 'class', 'category'],
  ['level', 'tier', 'lvl'],
  ['hp', 'health', 'hitpoints'],
  ['ammo', 'magazine', 'capacity', 'shots', 'clip', 'rounds'],
  ['damage', 'dmg'],
  ['weapons', 'gun', 'guns', 'arms', 'armament'],
  ['gear', 'equipment', 'inventory', 'loadout'],
  ['talents', 'perks', 'feats', 'abilities'],
]

const spelt = (heading: string) =>
  heading.toLowerCase().replace(/_/g, ' ').replace('dice', 'die').replace('armour', 'armor')
const unbracketed = (heading: string) => spelt(heading).replace(/\(.*\)|\[.*\]/, '')
const withoutFiller = (words: string) => lookupKey(words.replace(FILLER, ''))

/** One heading in each of the forms in which it is compared. */
export function headingForms(cell: string) {
  const heading = cell.slice(0, 60)
  return {
    exact: lookupKey(heading),
    plain: withoutFiller(spelt(heading)),
    unbracketed: lookupKey(unbracketed(heading)),
    bare: withoutFiller(unbracketed(heading)),
  }
}

type Forms = ReturnType<typeof headingForms>

const sorted = (word: string) => [...word].sort().join('')

/** A short word is one changed letter from too many others, as `Name` is from `Nate`. */
function isSlip(typed: string, known: string): boolean {
  if (typed[0] !== known[0] || known.length < 4 || /\d/.test(typed)) return false
  const slips = distance(typed, known)
  if (slips === 2) return known.length > 7 || sorted(typed) === sorted(known)
  return slips === 1 && (known.length > 4 || typed.length !== known.length)
}

const isShortFor = (typed: string, known: string) => typed.length > 2 && known.startsWith(typed)

export interface Wording {
  /** Whether a heading stands for a column that has this key among its names. */
  fits(heading: Forms, key: string, column: Column): boolean
  /** How the GM is told. A guess is dropped where the cells under it do not bear it out. */
  told?: 'remark' | 'doubt'
  isGuess?: boolean
}

/** The surest first, so that `HP (max)` gets the column before `HP (now)` can. */
export const WORDINGS: readonly Wording[] = [
  { fits: ({ exact }, _, { name }) => exact === lookupKey(name) },
  { fits: ({ exact }, key, { many }) => key === (many ? exact.replace(/\d+$/, '') : exact) },
  { fits: ({ plain }, key) => plain === key },
  { fits: ({ unbracketed, bare }, key) => unbracketed === key || bare === key, told: 'remark' },
  {
    fits: ({ bare }, key) => SYNONYMS.some((words) => words.includes(bare) && words.includes(key)),
    told: 'remark',
    isGuess: true,
  },
  {
    fits: ({ bare }, key) => key === 'name' && bare.endsWith(key),
    told: 'remark',
    isGuess: true,
  },
  { fits: ({ bare }, key) => isSlip(bare, key), told: 'doubt', isGuess: true },
  {
    fits: ({ bare }, _, { name }) => isShortFor(bare, lookupKey(name)),
    told: 'doubt',
    isGuess: true,
  },
]

const UNIT = /[([](?:in )?(k?m|met(?:er|re)s|ft|feet|yds?|yards)\.?[)\]]/i

/** `Range (m)`, where the game counts in feet. */
export function hasOtherUnit(heading: string, { around }: Column): boolean {
  const [, unit] = UNIT.exec(heading) ?? []
  return unit !== undefined && around !== undefined && `1 ${unit}`.search(around) < 0
}
