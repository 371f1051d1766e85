import type { Game } from '../../definition/game'
import { SCALE } from './bands'
import type { Fight } from './fight/schema'
import { canAct, hasFled, isOut } from './fight/units'
import { death } from './gauges'
import { HOUSE_RULES } from './rulings'

export const game: Game<Fight> = {
  id: 'run-and-gun',
  rulings: HOUSE_RULES,
  scale: () => SCALE,
  isOut,
  hasFled,
  canFight: canAct,
  death,
}
