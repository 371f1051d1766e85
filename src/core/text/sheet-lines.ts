/**
 * The vocabulary of sheets that are tables of stats, and their lines read and written:
 * `Gunplay 2, Shotgun 1, Revolver, Weapon Old Faithful (Shotgun, Target 5)`.
 */
import { dequal } from 'dequal'
import { MOST_WEAPONS, type Character, type Sheets, type Weapon } from '../definition/sheets'
import type {
  Armory,
  FoundGear,
  GearList,
  Phrase,
  Parsed,
  Vocabulary,
} from '../definition/vocabulary'
import { oncePer } from '../memo'
import { parseStatLine, readSheet, withArmory, type Grammar } from './grammar'
import { byName, matchKey, unquoted, writtenName } from './phrases'
import { newProblem } from './problems'
import { statPhrases } from './values'

/** `Weapon Old Faithful (Shotgun, Target 5)`, whose first word and brackets may be left out. */
const CARRIED = /^((?:weapons?|carries)\b\s*)?(".*"\s*|[^()]*)(?:\((.*)\))?$/is
const HEADINGS = ['stats', 'skill', 'skills', 'trait', 'traits', 'perk', 'perks']

const stockByKey = oncePer(({ stock, shortNames }: Sheets) =>
  byName(stock, ({ name }) => name, shortNames),
)

const findStock = (sheets: Sheets, name: string) => stockByKey(sheets).get(matchKey(name))

/** Finds `Weapon Revolver`, `Revolver (Shots 5)` or `Weapon Old Faithful (Shotgun, Target 5)`. */
function findCarried(
  sheets: Sheets,
  phrase: Phrase,
  list: GearList | undefined,
  called: (name: string) => Weapon | undefined,
): FoundGear<Weapon> | undefined {
  const [, label = '', typed = '', inside] = CARRIED.exec(phrase.raw) ?? []
  const known = called(typed)
  if (inside === undefined)
    return label && known ? { phrases: [phrase], read: () => known } : undefined
  if (!label && !known && list !== 'weapons') return undefined
  const name = unquoted(typed.trim().replace(/\s+/g, ' '))
  const start = phrase.from + label.length + typed.length + 1
  return {
    phrases: [phrase],
    read(problems) {
      const { vocabulary, build } = weaponGrammar(sheets)
      const line = parseStatLine(vocabulary, inside, name, start)
      const built = build(line)
      problems.push(...built.problems)
      // After the word Weapon, the brackets say all that there is, whatever the armory holds.
      const isChanged = known && !label && line.whole.gear.length === 0
      return isChanged ? { ...known, ...line.whole.values } : built.sheet
    },
  }
}

const EVERYDAY = { headings: HEADINGS, separators: ',;', everydayWords: true }

export const characterGrammar = oncePer((sheets: Sheets): Grammar<Character, Weapon> => ({
  vocabulary: {
    ...EVERYDAY,
    stats: sheets.character.stats,
    armory: sheets.stock,
    gear: {
      shortNames: sheets.shortNames,
      most: MOST_WEAPONS,
      find: (...where) => findCarried(sheets, ...where),
    },
  },
  build: ({ whole: { name, values, gear }, problems }) => ({
    sheet: { ...sheets.character.blank(name || 'Unnamed'), ...values, weapons: gear },
    problems,
    stated: [...Object.keys(values), ...(gear.length > 0 ? ['weapons'] : [])],
  }),
}))

/** A stock weapon's name gives its figures, and the stats beside it change them. */
export const weaponGrammar = oncePer((sheets: Sheets): Grammar<Weapon, Phrase> => {
  // In a weapon's own line, the only gear is the phrase that names a stock weapon to start from.
  const vocabulary: Vocabulary<Phrase> = {
    ...EVERYDAY,
    stats: sheets.weapon.stats,
    gear: {
      names: sheets.stock.map(({ name }) => name),
      find: (phrase) =>
        findStock(sheets, phrase.text) && { phrases: [phrase], isBare: true, read: () => phrase },
    },
  }
  return {
    vocabulary,
    build({ whole, problems }) {
      const [stock, ...others] = whole.gear
      const start = findStock(sheets, stock?.text ?? whole.name) ?? sheets.weapon.blank('Weapon')
      return {
        sheet: { ...start, ...whole.values, name: whole.name || start.name },
        stated: stock ? undefined : Object.keys(whole.values),
        problems: problems
          .concat(others.map((phrase) => newProblem(vocabulary, phrase)))
          .sort((one, other) => one.from - other.from),
      }
    },
  }
})

export function readWeapon<C extends Character>(
  sheets: Sheets<C>,
  text: string,
  name?: string,
  offset = 0,
): Parsed<C['weapons'][number]> {
  const { vocabulary, build } = weaponGrammar(sheets)
  return build(parseStatLine(vocabulary, text, name, offset))
}

export function readCharacter<C extends Character>(
  sheets: Sheets<C>,
  text: string,
  name?: string,
  armory: Armory = [],
) {
  return readSheet(withArmory(characterGrammar(sheets), armory), text, name) as Parsed<C>
}

/** The stock weapon that it is most like, and how it differs. */
export function weaponLine(sheets: Sheets, weapon: Weapon): string {
  const { stats, blank } = sheets.weapon
  const namesake = sheets.stock.filter(({ name }) => name === weapon.name)
  const ways = (namesake.length > 0 ? namesake : sheets.stock).map((stock) => [
    stock.name,
    ...statPhrases(stats, weapon, stock),
  ])
  const plain = statPhrases(stats, weapon, blank(''))
  // Without a stock weapon in its line, a weapon that bears one's name would start from it.
  if (plain.length > 0 && !findStock(sheets, weapon.name)) ways.push(plain)
  return (ways.sort((one, other) => one.length - other.length)[0] ?? plain).join(', ')
}

export function carriedLine(sheets: Sheets, weapon: Weapon, armory: Armory = []): string {
  const line = weaponLine(sheets, weapon)
  // A name alone would give the armory's weapon, which the GM may have changed.
  const isChanged = ({ sheet }: Armory[number]) => sheet.name === line && !dequal(sheet, weapon)
  return line === weapon.name && !armory.some(isChanged)
    ? line
    : `Weapon ${writtenName(weapon.name)} (${line})`
}

export function statLine(sheets: Sheets, sheet: Character | Weapon, armory?: Armory): string {
  if (sheet.kind === 'weapon') return weaponLine(sheets, sheet)
  const { stats, blank } = sheets.character
  // The first stat is always written, so that the line reads back as a character's.
  const [first] = stats
  const usual = { ...blank(''), ...(first && { [first.key]: NaN }) }
  return [
    ...statPhrases(stats, sheet, usual),
    ...sheet.weapons.map((weapon) => carriedLine(sheets, weapon, armory)),
  ].join(', ')
}
