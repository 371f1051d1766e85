/** `Gunplay 2, Shotgun 1, Revolver, Weapon Old Faithful (Shotgun, Target 5)`, read and written. */
import { closest } from 'fastest-levenshtein'
import { Refusal } from '../../refusal'
import { quoted } from '../../words'
import { remembering } from '../remember'
import { MOST_WEAPONS, type Character, type Sheets, type Weapon } from './sheets'
import {
  differences,
  inline,
  keyOf,
  loneOptionOf,
  readValue,
  reversedStatOf,
  statOf,
  type Stat,
} from './stats'

export interface Read<Sheet> {
  sheet: Sheet
  /** The phrases that mean nothing here. */
  unknown: string[]
}

const CARRIED = /^(?:weapons?|carries)\b[\s:]*([^()]*)(?:\((.*)\))?$/is

/** A word that only heads a list, as in `Perks: Overkill`. */
const HEADING = /^(?:stats|skills?|traits?|perks?|gear|equipment) ?: ?/i

/** Parts a line at commas, semicolons and line breaks, but not inside brackets or a number like 1,000. */
export function phrasesOf(text: string): string[] {
  const phrases = text.match(/(?:\([^()]*\)|[^,;\n]|(?<=\d),(?=\d{3}\b))+/g) ?? []
  return phrases
    .map((phrase) => phrase.replace(/\s+/g, ' ').trim().replace(/\.$/, '').replace(HEADING, ''))
    .filter(Boolean)
}

const stockByKey = remembering(({ stock, shortNames = {} }: Sheets) => {
  const weapons = new Map(stock.map((weapon) => [keyOf(weapon.name), weapon]))
  const short = Object.entries(shortNames).map(
    ([one, full]) => [keyOf(one), weapons.get(keyOf(full))] as const,
  )
  return new Map([...short, ...weapons])
})

const stockOf = (sheets: Sheets, phrase: string) => stockByKey(sheets).get(keyOf(phrase))

/** Whether a phrase is a stat with its value. */
export function isStat(stats: readonly Stat[], phrase: string): boolean {
  const found = statOf(stats, phrase)
  return found !== undefined && (found.rest !== '' || found.stat.kind === 'flag')
}

export const isStock = (sheets: Sheets, phrase: string) => stockOf(sheets, phrase) !== undefined
export const isCarried = (phrase: string) => /^(?:weapons?|carries)[\s:]+\S/i.test(phrase)

function setStat(sheet: object, stats: readonly Stat[], phrase: string): boolean {
  const found =
    reversedStatOf(stats, phrase) ?? statOf(stats, phrase) ?? loneOptionOf(stats, phrase)
  if (found) Object.assign(sheet, { [found.stat.key]: readValue(found.stat, found.rest) })
  return found !== undefined
}

/** A stock weapon's name gives its figures, and the stats beside it change them. */
export function readWeapon<C extends Character>(
  sheets: Sheets<C>,
  text: string,
  name = '',
): Read<C['weapons'][number]> {
  const phrases = phrasesOf(sheets.respell?.(text) ?? text)
  const named = phrases.findIndex((phrase) => isStock(sheets, phrase))
  const start = stockOf(sheets, phrases[named] ?? name) ?? sheets.weapon.blank('Weapon')
  const sheet = { ...start, name: name || start.name }
  const unknown = phrases.filter(
    (phrase, index) => index !== named && !setStat(sheet, sheets.weapon.stats, phrase),
  )
  return { sheet, unknown }
}

export function readCharacter<C extends Character>(
  sheets: Sheets<C>,
  text: string,
  name: string,
): Read<C> {
  const sheet = sheets.character.blank(name)
  const unknown: string[] = []
  for (const phrase of phrasesOf(text)) {
    const stock = stockOf(sheets, phrase)
    const [, called = '', inside] =
      (!statOf(sheets.character.stats, phrase) && CARRIED.exec(phrase)) || []
    if (stock) sheet.weapons.push({ ...stock })
    else if (inside !== undefined || isStock(sheets, called)) {
      const read =
        inside === undefined
          ? readWeapon(sheets, called)
          : readWeapon(sheets, inside, called.trim())
      sheet.weapons.push(read.sheet)
      unknown.push(...read.unknown)
    } else if (!setStat(sheet, sheets.character.stats, phrase)) unknown.push(phrase)
    if (sheet.weapons.length > MOST_WEAPONS)
      throw new Refusal(`No one carries more than ${MOST_WEAPONS} weapons.`)
  }
  return { sheet, unknown }
}

export function nearestWord(sheets: Sheets, kind: 'character' | 'weapon', phrase: string): string {
  const words = [...sheets[kind].stats, ...sheets.stock].map(({ name }) => name)
  const typed = phrase.slice(0, 40).replace(/^weapons?[\s:]+|[\s:]*[+-]?\d.*$/gi, '')
  const near = closest(
    typed.toLowerCase(),
    words.map((word) => word.toLowerCase()),
  )
  return words.find((word) => word.toLowerCase() === near) ?? near
}

/** The sheet, unless its line had a phrase that means nothing. */
export function strictly<Sheet extends Character | Weapon>(
  sheets: Sheets,
  { sheet, unknown }: Read<Sheet>,
): Sheet {
  const [phrase] = unknown
  if (phrase === undefined) return sheet
  const near = nearestWord(sheets, sheet.kind, phrase)
  throw new Refusal(`${quoted(phrase)} is no known stat or weapon. Did you mean ${quoted(near)}?`)
}

/** The stock weapon that it is most like, and how it differs. */
export function weaponLine(sheets: Sheets, weapon: Weapon): string {
  const { stats, blank } = sheets.weapon
  const namesake = sheets.stock.filter(({ name }) => name === weapon.name)
  const ways = (namesake.length > 0 ? namesake : sheets.stock).map((stock) => [
    stock.name,
    ...differences(stats, weapon, stock),
  ])
  const plain = differences(stats, weapon, blank(''))
  // Without a stock weapon in its line, a weapon that bears one's name would start from it.
  if (plain.length > 0 && !isStock(sheets, weapon.name)) ways.push(plain)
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
    ...differences(stats, sheet, usual),
    ...sheet.weapons.map((weapon) => carriedLine(sheets, weapon)),
  ].join(', ')
}
