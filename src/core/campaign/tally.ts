import { unitLabel } from '../fight/combatants'
import type { Fight } from '../fight/schema'
import { unitGroup } from '../fight/units'
import { isSection } from '../fight/vehicles/sections'
import { groupBy } from '../lookup'
import type { Catalog } from './catalog'
import type { Recap } from './schema'

/** A recap's table of who did what, and its loot. */
export function tally(
  { game, recap }: Catalog,
  fight: Fight,
): Pick<Recap, 'columns' | 'rows' | 'loot'> {
  const kept = fight.units.filter(({ presence }) => presence !== 'removed')
  const counted = Object.keys(recap.totals) as (keyof typeof recap.totals)[]
  return {
    columns: [...Object.values(recap.totals), 'At the end'],
    rows: groupBy(kept, (unit) => recap.squad?.(unit) ?? unit.id).map((units) => {
      const [first] = units
      const totals = counted.map((total) => units.reduce((sum, one) => sum + one[total], 0))
      const fate = first.presence === 'waiting' ? 'Never arrived' : recap.fate(fight, units)
      const whole = isSection(fight, first) ? `${unitGroup(fight, first).name}: ` : ''
      return {
        side: first.side,
        name: whole + (game.rowName?.(fight, first) ?? unitLabel(first)),
        cells: [...totals.map(String), fate],
      }
    }),
    loot: recap.loot?.(fight) ?? [],
  }
}
