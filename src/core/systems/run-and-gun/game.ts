import type { Game } from '../../definition/game'
import { unitAt } from '../../fight/units'
import { SCALE } from './bands'
import { sheetHandling } from './campaign/sheet-handling'
import { finalDefence } from './fight/defence/defence'
import { groupName } from './fight/movement/groups'
import { riding } from './fight/movement/vehicles'
import type { Fight, Unit } from './fight/schema'
import { spawning } from './fight/spawn'
import { canAct, death, finalArmor, hasFled, maxHp, rowName, squadMembers } from './fight/units'
import { sheetGauges } from './gauges'
import { RULINGS } from './rulings'
import type { Profile } from './sheet/schema'
import { TALENTS } from './sheet/talents'

/** A squad that moves leaves its fallen in the old group, where they have a row of their own. */
function squadKey(fight: Fight, { squad, group }: Unit): string | undefined {
  if (squad === null) return undefined
  return unitAt(fight, squad).group === group ? `squad ${squad}` : `squad ${squad} in ${group}`
}

export const game: Game<Fight, Unit, Profile> = {
  id: 'run-and-gun',
  rulings: RULINGS,
  scale: () => SCALE,
  figures: [maxHp, finalArmor, finalDefence],
  gauges: (sheet, _rules, fight) => sheetGauges(sheet, fight?.talents ?? TALENTS),
  ...sheetHandling,
  ...spawning,
  ...riding,
  hasFled,
  canFight: canAct,
  death,
  squad: squadMembers,
  squadKey,
  rowName,
  groupName,
}
