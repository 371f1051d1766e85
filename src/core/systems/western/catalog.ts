import { catalogFromSheets } from '../../campaign/sheet-catalog'
import { game } from './game'

export const catalog = catalogFromSheets(game, {
  award: 'Points',
  refresh: 'health and shots',
  example: '3 rustlers at medium, 1 sharpshooter long, 1d4 hired guns round 2',
})
