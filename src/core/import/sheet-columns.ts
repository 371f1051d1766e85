/** The spreadsheets of a system whose sheets are tables of stats. */
import type { Shapes, Sheets } from '../definition/sheets'
import { withArmory } from '../text/grammar'
import { carriedLine, characterGrammar, weaponGrammar, weaponLine } from '../text/sheet-lines'
import { headed, readCells, readRow, writeCells, type Cells } from './cells'
import type { Column, Reader } from './reader'

const WEAPONS: Column = {
  name: 'Weapons',
  key: 'weapons',
  aliases: ['weapon', 'guns', 'gear'],
  many: true,
}
/** In a roster, a weapon's stats go in one cell, as its stat line. */
const WEAPON_STATS: Column = { name: 'Weapon stats' }

export function sheetColumns(
  sheets: Sheets,
): Pick<Reader<Shapes>, 'columns' | 'fromCells' | 'toCells' | 'weapons'> {
  const { character, weapon } = sheets

  function readWeapon(name: string, cells: Cells, stats = weapon.stats) {
    const text = cells.get(WEAPON_STATS.name) ?? ''
    return readRow(weaponGrammar(sheets), name, text, readCells(stats, cells))
  }

  return {
    columns: [...character.stats, WEAPONS, WEAPON_STATS],
    fromCells(name, cells, { armory }) {
      if (cells.has(WEAPON_STATS.name)) return readWeapon(name, cells, [])
      const grammar = withArmory(characterGrammar(sheets), armory)
      const text = headed('Weapons', cells.get(WEAPONS.name))
      return readRow(grammar, name, text, readCells(character.stats, cells))
    },
    toCells(sheet, { armory }) {
      if (sheet.kind === 'weapon') return { [WEAPON_STATS.name]: weaponLine(sheets, sheet) }
      const carried = sheet.weapons.map((one) => carriedLine(sheets, one, armory))
      return { ...writeCells(character.stats, sheet), [WEAPONS.name]: carried.join(', ') }
    },
    weapons: {
      columns: [...weapon.stats, WEAPON_STATS],
      fromCells: (name, cells) => readWeapon(name, cells),
      toCells: (sheet) => writeCells(weapon.stats, sheet),
    },
  }
}
