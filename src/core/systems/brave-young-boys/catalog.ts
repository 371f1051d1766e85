import { catalogOf } from '../../kit/campaign/catalog'
import { game } from './game'

export const catalog = catalogOf(game, {
  award: 'Points',
  refresh: 'health and ammo',
  example: '4 conscripts near, 2 shock troopers far, 1d4 guard dogs round 2',
})
