import { writtenCharacter } from '../../import/sample'
import { buildersFromStats } from '../../library/stat-builders'
import { sheets } from './sheet'

export const builders = buildersFromStats(sheets, {
  hero: (name) =>
    writtenCharacter(sheets, {
      name,
      stats: 'Firearms 55, Explosives 40, Melee 45, Strength 60, Armor Light, Pistol',
    }),
})
