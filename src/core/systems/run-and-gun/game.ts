import type { Game } from '../../definition/game'
import { SCALE } from './bands'
import type { Fight } from './fight/schema'
import { canAct, finalArmor, hasFled, isOut, maxHp } from './fight/units'
import { death } from './gauges'
import { HOUSE_RULES } from './rulings'

export const game: Game<Fight> = {
  id: 'run-and-gun',
  rulings: HOUSE_RULES,
  scale: () => SCALE,
  figures: [maxHp, finalArmor],
  isOut,
  hasFled,
  canFight: canAct,
  death,
}
