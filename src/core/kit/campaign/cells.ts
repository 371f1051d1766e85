/** A sheet as a row of a spreadsheet, both ways. */
import { narrowed, plainNumber } from '../../import/cell-text'
import type { Column } from '../../import/reader'
import type { Character, Sheets, Weapon } from '../sheet/sheets'
import * as line from '../sheet/stat-line'
import { filled, readValue, type Stat } from '../sheet/stats'
import { doubtsOf } from './blocks'

/** In a roster, a weapon's stats go in one cell, as its stat line. */
const WEAPONS: Column = { name: 'Weapons', aliases: ['weapon', 'guns', 'gear'], many: true }
const WEAPON_STATS: Column = { name: 'Weapon stats' }

const columnOf = ({ name, aliases }: Stat): Column => ({ name, aliases })

export const columnsOf = ({ character }: Sheets): Column[] => [
  ...character.stats.map(columnOf),
  WEAPONS,
  WEAPON_STATS,
]

export const weaponColumnsOf = ({ weapon }: Sheets): Column[] => [
  ...weapon.stats.map(columnOf),
  WEAPON_STATS,
]

function readCell(stat: Stat, cell: string) {
  if (stat.kind === 'text') return readValue(stat, cell)
  // A list reads its own commas.
  return readValue(stat, stat.kind === 'numbers' ? narrowed(cell) : plainNumber(narrowed(cell)))
}

type Cells = ReadonlyMap<string, string>

function withCells(sheets: Sheets, read: line.Read<Character | Weapon>, cells: Cells) {
  for (const stat of sheets[read.sheet.kind].stats) {
    const cell = cells.get(stat.name)
    if (cell) Object.assign(read.sheet, { [stat.key]: readCell(stat, cell) })
  }
  return { thing: read.sheet, doubts: doubtsOf(sheets, read) }
}

/** A weapon that bears a stock weapon's name starts from its figures. */
export function weaponFromCells(sheets: Sheets, name: string, cells: Cells) {
  return withCells(sheets, line.readWeapon(sheets, cells.get(WEAPON_STATS.name) ?? '', name), cells)
}

export function fromCells(sheets: Sheets, name: string, cells: Cells) {
  const asWeapon = cells.get(WEAPON_STATS.name)
  return asWeapon
    ? withCells(sheets, line.readWeapon(sheets, asWeapon, name), new Map())
    : withCells(sheets, line.readCharacter(sheets, cells.get(WEAPONS.name) ?? '', name), cells)
}

export function toCells(sheets: Sheets, sheet: Character | Weapon): Record<string, string> {
  if (sheet.kind === 'weapon') return { [WEAPON_STATS.name]: line.weaponLine(sheets, sheet) }
  const weapons = sheet.weapons.map((weapon) => line.carriedLine(sheets, weapon)).join(', ')
  return {
    ...Object.fromEntries(
      filled(sheets.character.stats, sheet).map(({ label, value }) => [label, value]),
    ),
    [WEAPONS.name]: weapons,
  }
}
