/** The reader of a system whose sheets are tables of stats, made from those tables. */
import { newCampaign } from '../campaign/create'
import type { GameWithSheets, Shapes } from '../definition/sheets'
import { strictly } from '../text/problems'
import * as line from '../text/sheet-lines'
import { createReader, type Reader } from './reader'
import { sheetCard } from './sheet-card'
import { sheetColumns } from './sheet-columns'
import { withStarter, type Starter } from './starter'

export function sheetReader(
  game: GameWithSheets,
  loadStarter: () => Promise<Starter>,
): Reader<Shapes> {
  const { id, sheets } = game
  const { character, weapon } = sheets
  const fighter = line.characterGrammar(sheets)
  return createReader<Shapes>({
    example: ['Lookout', character.example, '', 'Old Reliable', weapon.example].join('\n'),
    tableUses: [{ id: 'terrain', label: 'Terrain' }],
    shelfOf: ({ kind }) => (kind === 'weapon' ? 'armory' : 'roster'),
    record: (sheet) => ({ ...sheet, text: line.statLine(sheets, sheet) }),
    notation: () => ({ fighter, gear: line.weaponGrammar(sheets) }),
    ...sheetColumns(sheets),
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
