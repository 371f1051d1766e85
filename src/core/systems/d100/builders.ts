import { characterOf } from '../../kit/campaign/content'
import { buildersFromStats } from '../../library/stat-builders'
import { game } from './game'

export const builders = buildersFromStats(game, {
  hero: (name) =>
    characterOf(game.sheets, {
      name,
      stats: 'Firearms 55, Explosives 40, Melee 45, Strength 60, Armor Light, Pistol',
    }),
})
