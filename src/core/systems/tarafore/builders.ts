import { buildersOf, type Building } from '../../kit/campaign/builders'
import { game } from './game'
import { STOCK } from './guns'
import { sheets, type Sheet } from './sheet'

const building: Building<Sheet> = {
  hero: (name) => ({ ...sheets.character.blank(name), guns: 12, weapons: STOCK.slice(0, 1) }),
}

export const builders = buildersOf(game, building)
