/** The spreadsheets of a system whose sheets are tables of stats. */
import type { Shapes, Sheets } from '../definition/sheets'
import { readSheet, withArmory } from '../text/grammar'
import { carriedLine, characterGrammar, weaponGrammar, weaponLine } from '../text/sheet-lines'
import { readCells, withDoubts, writeCells, type Cells } from './cells'
import type { Column, Reader } from './reader'

const WEAPONS: Column = {
  name: 'Weapons',
  key: 'weapons',
  aliases: ['weapon', 'guns', 'gear'],
  many: true,
}
/** In a roster, a weapon's stats go in one cell, as its stat line. */
const WEAPON_STATS: Column = { name: 'Weapon stats', key: 'thing' }

export function sheetColumns(
  sheets: Sheets,
): Pick<Reader<Shapes>, 'columns' | 'fromCells' | 'toCells' | 'weapons'> {
  const { character, weapon } = sheets

  function readWeapon(name: string, cells: Cells, stats = weapon.stats) {
    const text = cells.get(WEAPON_STATS.name) ?? ''
    return withDoubts(readSheet(weaponGrammar(sheets), text, name, readCells(stats, cells)), [])
  }

  return {
    columns: [...character.stats, WEAPONS, WEAPON_STATS],
    fromCells(name, cells, { armory }) {
      if (cells.has(WEAPON_STATS.name)) return readWeapon(name, cells, [])
      const grammar = withArmory(characterGrammar(sheets), armory)
      const text = cells.get(WEAPONS.name) ?? ''
      return withDoubts(readSheet(grammar, text, name, readCells(character.stats, cells)), [])
    },
    toCells(sheet) {
      if (sheet.kind === 'weapon') return { [WEAPON_STATS.name]: weaponLine(sheets, sheet) }
      const carried = sheet.weapons.map((one) => carriedLine(sheets, one))
      return { ...writeCells(character.stats, sheet), [WEAPONS.name]: carried.join(', ') }
    },
    weapons: {
      columns: [...weapon.stats, WEAPON_STATS],
      fromCells: (name, cells) => readWeapon(name, cells),
      toCells: (sheet) => writeCells(weapon.stats, sheet),
    },
  }
}
