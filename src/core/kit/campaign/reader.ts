import { sheetReader } from '../../import/sheet-reader'
import type { Starter } from '../../import/starter'
import type { Game } from '../game'
import { cardOf } from './card'

export const readerOf = (game: Game, loadStarter: () => Promise<{ default: Starter }>) =>
  sheetReader(game, (sheet, { rules }) => cardOf(game, sheet, rules), loadStarter)
