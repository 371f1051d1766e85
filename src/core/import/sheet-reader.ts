/** How sheets that are tables of stats are imported, exported and printed. */
import type { Character, GameWithSheets, Shapes, Weapon } from '../definition/sheets'
import type { Parsed } from '../definition/vocabulary'
import * as line from '../text/sheet-lines'
import { readCells, withDoubts, writeCells, type Cells } from './cells'
import type { Column, ImportRules } from './reader'
import { sheetCard } from './sheet-card'

const WEAPONS: Column = { name: 'Weapons', aliases: ['weapon', 'guns', 'gear'], many: true }
/** In a roster, a weapon's stats go in one cell, as its stat line. */
const WEAPON_STATS: Column = { name: 'Weapon stats' }

export function statImporting(game: GameWithSheets): ImportRules<Shapes> {
  const { sheets } = game
  const { character, weapon } = sheets
  const withCells = ({ sheet, problems }: Parsed<Character | Weapon>, cells: Cells) =>
    withDoubts({ sheet: { ...sheet, ...readCells(sheets[sheet.kind].stats, cells) }, problems })
  const readWeapon = (name: string, cells: Cells) =>
    line.readWeapon(sheets, cells.get(WEAPON_STATS.name) ?? '', name)
  const fighter = line.characterGrammar(sheets)
  return {
    example: ['Lookout', character.example, '', 'Old Reliable', weapon.example].join('\n'),
    tableUses: [{ id: 'terrain', label: 'Terrain' }],
    shelfOf: ({ kind }) => (kind === 'weapon' ? 'armory' : 'roster'),
    record: (sheet) => ({ ...sheet, text: line.statLine(sheets, sheet) }),
    notation: () => ({ fighter, gear: line.weaponGrammar(sheets) }),
    columns: [...character.stats, WEAPONS, WEAPON_STATS],
    fromCells: (name, cells) =>
      cells.has(WEAPON_STATS.name)
        ? withDoubts(readWeapon(name, cells))
        : withCells(line.readCharacter(sheets, cells.get(WEAPONS.name) ?? '', name), cells),
    weapons: {
      columns: [...weapon.stats, WEAPON_STATS],
      fromCells: (name, cells) => withCells(readWeapon(name, cells), cells),
    },
    toCells(sheet) {
      if (sheet.kind === 'weapon') return { [WEAPON_STATS.name]: line.weaponLine(sheets, sheet) }
      const carried = sheet.weapons.map((one) => line.carriedLine(sheets, one))
      return { ...writeCells(character.stats, sheet), [WEAPONS.name]: carried.join(', ') }
    },
    mergeOptions: (options) => ({ options, remarks: [] }),
    card: (sheet, { rules }) => sheetCard(game, sheet, rules),
  }
}
