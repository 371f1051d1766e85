/** How sheets that are tables of stats are imported, exported and printed. */
import type { GameWithSheets, Shapes } from '../definition/sheets'
import * as line from '../text/sheet-lines'
import type { ImportRules } from './reader'
import { sheetCard } from './sheet-card'
import { sheetColumns } from './sheet-columns'

export function statImporting(game: GameWithSheets): ImportRules<Shapes> {
  const { sheets } = game
  const { character, weapon } = sheets
  const fighter = line.characterGrammar(sheets)
  return {
    example: ['Lookout', character.example, '', 'Old Reliable', weapon.example].join('\n'),
    tableUses: [{ id: 'terrain', label: 'Terrain' }],
    shelfOf: ({ kind }) => (kind === 'weapon' ? 'armory' : 'roster'),
    record: (sheet) => ({ ...sheet, text: line.statLine(sheets, sheet) }),
    notation: () => ({ fighter, gear: line.weaponGrammar(sheets) }),
    ...sheetColumns(sheets),
    mergeOptions: (options) => ({ options, remarks: [] }),
    card: (sheet, { rules }) => sheetCard(game, sheet, rules),
  }
}
