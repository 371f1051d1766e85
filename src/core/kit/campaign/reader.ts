/** Import, export, print and starter content, from the tables of stats. */
import type { Reader } from '../../import/reader'
import type { Game } from '../game'
import type { Shapes } from '../sheet/sheets'
import * as line from '../sheet/stat-line'
import { isGear, isKnown, isMostlyKnown, readText } from './blocks'
import { cardOf } from './card'
import { columnsOf, fromCells, toCells, weaponColumnsOf, weaponFromCells } from './cells'
import { starterOf, type Starter } from './content'

export function readerOf(game: Game, starter: () => Promise<{ default: Starter }>): Reader<Shapes> {
  const { sheets } = game
  return {
    example: ['Lookout', sheets.character.example, '', 'Old Reliable', sheets.weapon.example].join(
      '\n',
    ),
    tableUses: [{ id: 'terrain', label: 'Terrain' }],
    shelfOf: ({ kind }) => (kind === 'weapon' ? 'armory' : 'roster'),
    record: (sheet) => ({ ...sheet, text: line.statLine(sheets, sheet) }),
    // Gear alone may as well be a list of loot.
    isStats: (text) =>
      isMostlyKnown(sheets, text) &&
      !line.phrasesOf(text).every((phrase) => isGear(sheets, phrase) || !isKnown(sheets, phrase)),
    knows: (phrase) => isKnown(sheets, phrase),
    readText: (lines, _, out) => readText(sheets, lines, out),
    columns: columnsOf(sheets),
    fromCells: (name, cells) => fromCells(sheets, name, cells),
    weapons: {
      columns: weaponColumnsOf(sheets),
      fromCells: (name, cells) => weaponFromCells(sheets, name, cells),
    },
    toCells: (sheet) => toCells(sheets, sheet),
    mergeOptions: (options) => ({ options, remarks: [] }),
    card: (sheet, { rules }) => cardOf(game, sheet, rules),
    starter: async (name) => starterOf(game, (await starter()).default, name),
  }
}
