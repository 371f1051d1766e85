/** Makes a tracker from what a system shows, adding what the GM has in every system. */
import type { Command } from '../definition/commands'
import { withinFrame } from '../dice/budget'
import { disclosureForm } from '../encounter/disclosure'
import { offered, type MaybeOffer } from '../encounter/flows'
import { markChips, reminders } from '../encounter/marks'
import type { Fight, Id } from '../encounter/schema'
import type { Flow, Tracker } from '../encounter/view'
import type { GmCommand } from './gm-commands'
import { adjustFlow, endFlow, gmRowOffers, MARK_KEY, reinforcements } from './gm-offers'
import { rowName } from './names'
import { rangeGrid } from './range-grid'
import { orderRows } from './rows'
import { unitAt } from './units'

type Optional = 'sections' | 'rows' | 'tray' | 'grid' | 'odds'
type Shared = 'rulings' | 'lead' | 'name' | 'adjust' | 'offers' | 'rowOffers'

/** Its keys, tray and offers are only the system's own. */
export interface TrackerDefinition<F extends Fight, C extends Command>
  extends Omit<Tracker<F, C>, Optional | Shared>, Partial<Pick<Tracker<F, C>, Optional>> {
  offers(fight: F): MaybeOffer<C>[]
  rowOffers(fight: F, unit: Id): MaybeOffer<C>[]
  addForm(fight: F): Flow<C>
  editForm(fight: F, unit: F['units'][number]): Flow<C>
}

export function createTracker<F extends Fight, C extends Command>(
  system: TrackerDefinition<F, C | GmCommand>,
): Tracker<F, C | GmCommand> {
  const { engine } = system
  const { game } = engine
  return {
    sections: [],
    rows: (fight) => orderRows(game, fight),
    grid: (fight) => rangeGrid(game, fight),
    ...system,
    rulings: game.rulings,
    keys: {
      N: 'Start the next round',
      ...system.keys,
      '/': 'Add combatants',
      '=': 'Edit the selected row',
      [MARK_KEY]: 'Add a condition, counter or reminder to the selected row',
    },
    row(fight, ref) {
      const row = system.row(fight, ref)
      return { ...row, chips: [...row.chips, ...markChips(fight, ref.units)] }
    },
    lead: (fight, { units }) => units.find((id) => !game.isOut(unitAt(fight, id))) ?? units[0],
    name: (fight, unit) => rowName(game, fight, unitAt(fight, unit)),
    // The GM can type a bonus that is too large for exact odds. The card then shows none.
    odds: (fight, unit) => withinFrame(() => system.odds?.(fight, unit)),
    adjust: (fight, unit) => adjustFlow(engine, fight, unit),
    tray: (fight) => [
      ...reminders(fight),
      ...(system.tray?.(fight) ?? []),
      ...reinforcements(game, fight),
    ],
    offers: (fight) =>
      offered<C | GmCommand>([
        ...system.offers(fight),
        { label: 'End the fight', flow: () => endFlow(game, fight, engine.isWaiting(fight)) },
        { label: 'Add combatants', key: '/', role: 'add', flow: () => system.addForm(fight) },
        { label: 'What the players see', flow: () => disclosureForm(fight) },
      ]),
    rowOffers: (fight, id) =>
      offered<C | GmCommand>([
        {
          label: 'Edit or rename',
          key: '=',
          flow: () => system.editForm(fight, unitAt(fight, id)),
        },
        { label: 'Damage or heal', flow: () => adjustFlow(engine, fight, id) },
        ...system.rowOffers(fight, id),
        ...gmRowOffers(game, fight, id),
      ]),
  }
}
