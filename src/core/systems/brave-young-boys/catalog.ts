import { catalogFromSheets } from '../../campaign/sheet-catalog'
import { game } from './game'

export const catalog = catalogFromSheets(game, {
  award: 'Points',
  refresh: 'health and ammo',
  example: '4 conscripts near, 2 shock troopers far, 1d4 guard dogs round 2',
})
