import { catalogFromSheets } from '../../campaign/sheet-catalog'
import { game } from './game'

export const catalog = catalogFromSheets(game, {
  award: 'Points',
  refresh: 'Strength, armor, limbs and ammo',
  example: '3 gangers at street, 1 rooftop sniper far, 1d4 contract guards round 2',
})
