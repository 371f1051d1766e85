import { unitLabel } from '../fight/combatants'
import type { Combatant, Fight, Id } from '../fight/schema'
import { at } from '../lookup'
import type { Catalog } from './catalog'
import type { Recap } from './schema'

/** A recap's table of who did what, and its loot. */
export function tally({ recap }: Catalog, fight: Fight): Pick<Recap, 'columns' | 'rows' | 'loot'> {
  const rows = new Map<Id, Combatant[]>()
  for (const unit of fight.units.filter(({ presence }) => presence !== 'removed')) {
    const key = recap.squad?.(unit) ?? unit.id
    if (!rows.get(key)?.push(unit)) rows.set(key, [unit])
  }
  return {
    columns: [...recap.totals.map(({ label }) => label), 'At the end'],
    rows: [...rows.values()].map((units) => {
      const first = at(units, 0)
      const totals = recap.totals.map(({ count }) =>
        units.reduce((sum, one) => sum + count(one), 0),
      )
      const fate = first.presence === 'waiting' ? 'Never arrived' : recap.fate(fight, units)
      return {
        side: first.side,
        name: recap.rowName?.(fight, first) ?? unitLabel(first),
        cells: [...totals.map(String), fate],
      }
    }),
    loot: recap.loot?.(fight) ?? [],
  }
}
