/** Gear that a line gives by a name from the armory, and the headings that start a list of it. */
import type { FoundGear, GearList, Phrase, Vocabulary } from '../definition/vocabulary'
import { oncePer } from '../memo'
import { lexicon } from './lexicon'
import { byName, matchKey, unquoted, writtenName } from './phrases'

const LISTS = new Map<string, GearList>([
  ...['weapon', 'weapons', 'carries', 'armed with'].map((word) => [word, 'weapons'] as const),
  ...['gear', 'equipment', 'item', 'items'].map((word) => [word, 'items'] as const),
])

/** The list that a label such as `Weapons` starts. */
export const listUnder = (label = '') => LISTS.get(label.toLowerCase())

/** `2 Grenades`, `2x Grenade` or `Grenade x2`. */
const COUNTED = /^([1-9])(?: ?[x×])? (.+)$|^(.+?) ?\(?[x×] ?([1-9])\)?$/i
const COUNT_WORDS = new Map(Object.entries({ a: 1, an: 1, one: 1, two: 2, three: 3, four: 4 }))

/** `two Grenades` as `2 Grenades`, and `carries a Knife` as `1 Knife`. */
const withDigit = (text: string) =>
  text.replace(
    /^(?:(?:carries|has|armed with) )?(\w+)(?= )/i,
    (start, word: string) => `${COUNT_WORDS.get(word.toLowerCase()) ?? start}`,
  )

export const gearNames = ({ armory = [] }: Vocabulary) => [
  ...new Set(armory.map(({ name }) => writtenName(name))),
]

/** Gives a copy of the armory's gear of a name. */
export const gearFinder = oncePer(({ armory = [], gear }: Vocabulary) => {
  const byKey = byName(armory, ({ name }) => name, gear.shortNames)
  return (name: string): unknown => {
    const found = byKey.size > 0 ? byKey.get(matchKey(unquoted(name))) : undefined
    return found && { ...found }
  }
})

/** The gear that a phrase names, or that is spelt out from it on. */
export function findGear<Gear>(
  vocabulary: Vocabulary<Gear>,
  phrase: Phrase,
  list?: GearList,
): FoundGear<Gear> | undefined {
  const called = gearFinder(vocabulary) as (name: string) => Gear | undefined
  const { text } = phrase
  if (!vocabulary.armory) return vocabulary.gear.find(phrase, list, called)
  const [, before, plural = '', singular = '', after] = COUNTED.exec(withDigit(text)) ?? []
  const exact = called(text)
  const gear =
    exact ?? ((before ?? after) && (called(plural || singular) ?? called(plural.replace(/s$/, ''))))
  if (!gear) return vocabulary.gear.find(phrase, list, called)
  // Outside a list, `1 Rifle` is a skill and `Hardy` a talent, whatever the armory holds.
  const meaning = list ? undefined : lexicon(vocabulary).meaning(text)
  if (meaning && !meaning.fault) return undefined
  return {
    phrases: [phrase],
    isBare: true,
    count: exact ? 1 : Number(before ?? after),
    read: () => gear,
  }
}
