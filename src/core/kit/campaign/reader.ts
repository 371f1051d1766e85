import type { Shapes } from '../../definition/sheets'
import type { Reader } from '../../import/reader'
import { sheetReader } from '../../import/sheet-reader'
import type { Game } from '../game'
import { cardOf } from './card'
import { starterOf, type Starter } from './content'

export function readerOf(game: Game, starter: () => Promise<{ default: Starter }>): Reader<Shapes> {
  return sheetReader(game.sheets, {
    card: (sheet, { rules }) => cardOf(game, sheet, rules),
    starter: async (name) => starterOf(game, (await starter()).default, name),
  })
}
