import type { GameWithSheets } from '../definition/sheets'
import { sheetCard } from './sheet-card'
import { sheetReader } from './sheet-reader'
import type { Starter } from './starter'

export const readerOf = (game: GameWithSheets, loadStarter: () => Promise<{ default: Starter }>) =>
  sheetReader(game, (sheet, { rules }) => sheetCard(game, sheet, rules), loadStarter)
