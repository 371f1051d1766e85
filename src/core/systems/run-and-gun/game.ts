import type { Game } from '../../definition/game'
import { SCALE } from './bands'
import type { Fight } from './fight/schema'
import { canAct, death, finalArmor, hasFled, maxHp } from './fight/units'
import { riding } from './fight/vehicles'
import { HOUSE_RULES } from './rulings'

export const game: Game<Fight> = {
  id: 'run-and-gun',
  rulings: HOUSE_RULES,
  scale: () => SCALE,
  figures: [maxHp, finalArmor],
  ...riding,
  hasFled,
  canFight: canAct,
  death,
}
