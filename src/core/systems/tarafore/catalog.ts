import { catalogOf } from '../../kit/campaign/catalog'
import { game } from './game'

export const catalog = {
  ...catalogOf(game, {
    award: 'Points',
    refresh: 'wounds and ammunition',
    example: '3 militiamen at 40, 1 marksman at 200, 1d4 looters round 2',
  }),
  // A name such as Medium means another distance in each tier, so prep keeps yards alone.
  distances: [],
}
