/** The reader of a system whose sheets are tables of stats, made from those tables. */
import { newCampaign } from '../campaign/create'
import type { Character, GameWithSheets, Shapes, Weapon } from '../definition/sheets'
import type { Parsed } from '../definition/vocabulary'
import { strictly } from '../text/problems'
import * as line from '../text/sheet-lines'
import { readCells, withDoubts, writeCells, type Cells } from './cells'
import { createReader, type Column, type Reader } from './reader'
import { sheetCard } from './sheet-card'
import { withStarter, type Starter } from './starter'

const WEAPONS: Column = { name: 'Weapons', aliases: ['weapon', 'guns', 'gear'], many: true }
/** In a roster, a weapon's stats go in one cell, as its stat line. */
const WEAPON_STATS: Column = { name: 'Weapon stats' }

export function sheetReader(
  game: GameWithSheets,
  loadStarter: () => Promise<Starter>,
): Reader<Shapes> {
  const { id, sheets } = game
  const { character, weapon } = sheets
  const withCells = ({ sheet, problems }: Parsed<Character | Weapon>, cells: Cells) =>
    withDoubts({ sheet: { ...sheet, ...readCells(sheets[sheet.kind].stats, cells) }, problems })
  const readWeapon = (name: string, cells: Cells) =>
    line.readWeapon(sheets, cells.get(WEAPON_STATS.name) ?? '', name)
  const fighter = line.characterGrammar(sheets)
  return createReader<Shapes>({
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
    async starter(title) {
      const empty = newCampaign<Shapes>({ system: id, newOptions: () => ({}) }, title)
      const readGear = (stats: string, name: string) =>
        strictly(line.readWeapon(sheets, stats, name))
      return withStarter(empty, await loadStarter(), { fighter, readGear, stock: sheets.stock })
    },
  })
}
