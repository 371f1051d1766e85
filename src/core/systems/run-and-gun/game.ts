import type { Game } from '../../definition/game'
import { SCALE } from './bands'
import { groupName } from './fight/groups'
import type { Fight, Unit } from './fight/schema'
import { spawning } from './fight/spawn'
import { canAct, death, finalArmor, hasFled, maxHp, rowName, squadOf } from './fight/units'
import { riding } from './fight/vehicles'
import { sheetGauges } from './gauges'
import { HOUSE_RULES } from './rulings'
import type { Profile } from './sheet/schema'

export const game: Game<Fight, Unit, Profile> = {
  id: 'run-and-gun',
  rulings: HOUSE_RULES,
  scale: () => SCALE,
  figures: [maxHp, finalArmor],
  gauges: (sheet, _rules, { talents }) => sheetGauges(sheet, talents),
  ...spawning,
  ...riding,
  hasFled,
  canFight: canAct,
  death,
  squad: squadOf,
  rowName,
  groupName,
}
