/** A row in a spreadsheet of weapons is a weapon's line cut into columns. */
import { narrowed, plainNumber } from '../../../import/cell-text'
import type { Layout } from '../../../import/reader'
import { Refusal } from '../../../refusal'
import { quoted } from '../../../words'
import type { Shapes } from '../campaign/schema'
import { matchKey } from '../../../text/phrases'
import { readWeapon } from '../sheet/weapon-line'
import { QUALITIES } from '../sheet/weapon-traits'

/** A quality's name, or letters in capitals. A misspelt name must not pass for its letters. */
function qualityLetters(text: string): string {
  const quality = Object.values(QUALITIES).find(({ name }) => matchKey(name) === matchKey(text))
  if (quality) return quality.letter
  if (text.trim().length === 1 || !/\p{Ll}/u.test(text)) return text
  throw new Refusal(`${quoted(text.trim())} is not a quality.`)
}

export const WEAPON_SHEET: Layout<Shapes> = {
  columns: [
    { name: 'Type' },
    { name: 'Size' },
    { name: 'Range' },
    { name: 'Attack', aliases: ['attack die'] },
    { name: 'Payload', aliases: ['payload die'] },
    { name: 'Qualities', aliases: ['quality'], many: true },
    { name: 'Ammo' },
  ],
  fromCells(name, cells) {
    const cell = (column: string) => plainNumber(narrowed(cells.get(column) ?? ''))
    const missing = ['Type', 'Range', 'Attack', 'Payload'].find((column) => !cells.has(column))
    if (missing) throw new Refusal(`A weapon needs its ${missing}.`)
    const letters = cell('Qualities').split(/[,;]/).map(qualityLetters).join('')
    const dice = `${cell('Attack')}/*/${cell('Payload')}${letters}`
    const line = `${cell('Size')} ${cell('Type')}, ${cell('Range')} ${dice}, Ammo ${cell('Ammo') || '∞'}`
    return { thing: readWeapon(line, name), doubts: [] }
  },
}
