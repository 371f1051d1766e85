import { buildersFromStats, type CharacterCreation } from '../../library/stat-builders'
import { STOCK } from './guns'
import { sheets, type Sheet } from './sheet'

const creation: CharacterCreation<Sheet> = {
  hero: (name) => ({ ...sheets.character.blank(name), guns: 12, weapons: STOCK.slice(0, 1) }),
}

export const builders = buildersFromStats(sheets, creation)
