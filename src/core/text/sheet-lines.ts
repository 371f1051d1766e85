/**
 * The vocabulary of sheets that are tables of stats, and their lines read and written:
 * `Gunplay 2, Shotgun 1, Revolver, Weapon Old Faithful (Shotgun, Target 5)`.
 */
import { MOST_WEAPONS, type Character, type Sheets, type Weapon } from '../definition/sheets'
import type { FoundGear, Phrase, Parsed, Vocabulary } from '../definition/vocabulary'
import { oncePer } from '../memo'
import { newProblem, parseStatLine, readSheet, scanStatLine, type Grammar } from './grammar'
import { afterHeading, byName, matchKey, splitPhrases } from './phrases'
import { inline, statPhrases } from './values'

const CARRIED = /^((?:weapons?|carries)\b[\s:]*)([^()]*)(?:\((.*)\))?$/is
const HEADINGS = 'stats skill skills trait traits perk perks gear equipment'.split(' ')
const SEPARATORS = ',;'

const stockByKey = oncePer(({ stock, shortNames }: Sheets) =>
  byName(stock, ({ name }) => name, shortNames),
)

const findStock = (sheets: Sheets, name: string) => stockByKey(sheets).get(matchKey(name))

/** Finds `Revolver`, `Weapon Revolver` or `Weapon Old Faithful (Shotgun, Target 5)`. */
function findCarried(sheets: Sheets, phrase: Phrase): FoundGear<Weapon> | undefined {
  const [, label = '', name = phrase.raw, inside] = CARRIED.exec(phrase.raw) ?? []
  if (inside === undefined) {
    const stock = findStock(sheets, name)
    return stock && { phrases: [phrase], isBare: !label, read: () => ({ ...stock }) }
  }
  const start = phrase.from + label.length + name.length + 1
  return {
    phrases: [phrase],
    read(problems) {
      const reading = readWeapon(sheets, inside, inline(name), start)
      problems.push(...reading.problems)
      return reading.sheet
    },
  }
}

const EVERYDAY = { headings: HEADINGS, separators: SEPARATORS, everydayWords: true }

export const characterGrammar = oncePer((sheets: Sheets): Grammar<Character, Weapon> => ({
  vocabulary: {
    ...EVERYDAY,
    stats: sheets.character.stats,
    gear: {
      names: sheets.stock.map(({ name }) => name),
      most: MOST_WEAPONS,
      find: (phrase) => findCarried(sheets, phrase),
    },
  },
  build: ({ whole: { name, values, gear }, problems }) => ({
    sheet: { ...sheets.character.blank(name || 'Unnamed'), ...values, weapons: gear },
    problems,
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
        problems: problems
          .concat(others.map((phrase) => newProblem(vocabulary, phrase)))
          .sort((one, other) => one.from - other.from),
      }
    },
  }
})

/** A line's phrases without their headings. */
export function sheetPhrases(text: string): string[] {
  return splitPhrases(text, SEPARATORS)
    .map((phrase) => (afterHeading(phrase, HEADINGS) ?? phrase).text)
    .filter(Boolean)
}

/** Says `character` of a phrase that is one of a character's stats. */
export function phraseOwner(sheets: Sheets, phrase: string) {
  const [role] = scanStatLine(characterGrammar(sheets).vocabulary, phrase).roles
  return role === 'stat' ? 'character' : undefined
}

export function readWeapon<C extends Character>(
  sheets: Sheets<C>,
  text: string,
  name?: string,
  offset = 0,
): Parsed<C['weapons'][number]> {
  const { vocabulary, build } = weaponGrammar(sheets)
  return build(parseStatLine(vocabulary, text, name, offset))
}

export function readCharacter<C extends Character>(sheets: Sheets<C>, text: string, name?: string) {
  return readSheet(characterGrammar(sheets), text, name) as Parsed<C>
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

export function carriedLine(sheets: Sheets, weapon: Weapon): string {
  const line = weaponLine(sheets, weapon)
  return line === weapon.name ? line : `Weapon ${inline(weapon.name)} (${line})`
}

export function statLine(sheets: Sheets, sheet: Character | Weapon): string {
  if (sheet.kind === 'weapon') return weaponLine(sheets, sheet)
  const { stats, blank } = sheets.character
  // The first stat is always written, so that the line reads back as a character's.
  const [first] = stats
  const usual = { ...blank(''), ...(first && { [first.key]: NaN }) }
  return [
    ...statPhrases(stats, sheet, usual),
    ...sheet.weapons.map((weapon) => carriedLine(sheets, weapon)),
  ].join(', ')
}
