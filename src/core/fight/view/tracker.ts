/** Makes a tracker from what a system shows, adding what the GM has in every system. */
import type { Command } from '../../definition/commands'
import type { Tracker } from '../../definition/tracker'
import type { Armory } from '../../definition/vocabulary'
import { withinFrame } from '../../dice/budget'
import type { Engine } from '../engine'
import { adjustFlow, endFlow, gmRowMenu, MARK_KEY, reinforcements } from '../gm/gm-menu'
import { markChips, reminders } from '../gm/marks'
import { rowName } from '../names'
import { disclosureForm } from '../players/disclosure'
import type { Fight } from '../schema'
import { unitAt } from '../units'
import { compact } from './flows'
import { nextRoundMenuItem, menuItem } from './menu'
import { rangeGrid } from './range-grid'
import { orderRows } from './rows'
import type { CardDraft, Flow, MaybeMenuItem, MenuItem, RowDraft, RowRef } from './view'

type Optional = 'keys' | 'turnKeys' | 'sections' | 'rows' | 'tray' | 'grid' | 'odds'

/** What a system shows. Its keys, tray and menu are only its own. */
export interface View<F extends Fight = Fight, C extends Command = Command>
  extends Pick<Tracker<F, C>, 'columns' | 'target'>, Partial<Pick<Tracker<F, C>, Optional>> {
  row(fight: F, ref: RowRef): RowDraft<C>
  card(fight: F, armory: Armory): CardDraft<C>
  menu?(fight: F): MaybeMenuItem<C>[]
  rowMenu?(fight: F, unit: F['units'][number]): MaybeMenuItem<C>[]
  addForm(fight: F, armory: Armory): Flow<C>
  editForm(fight: F, unit: F['units'][number], armory: Armory): Flow<C>
  giveForm(fight: F, unit: F['units'][number], armory: Armory): Flow<C>
}

const NEXT_ROUND = { type: 'nextRound' }
const EMPTY_CARD = {
  title: '',
  subtitle: '',
  actor: undefined,
  targets: [],
  lines: [],
  warnings: [],
}

export function createTracker(engine: Engine, system: View, sample: Tracker['sample']): Tracker {
  const { game } = engine

  function ownMenu(fight: Fight) {
    const own = compact(system.menu?.(fight) ?? [])
    if (engine.isWaiting(fight) || own.some(({ role }) => role === 'next-round')) return own
    return [...own, nextRoundMenuItem(NEXT_ROUND)]
  }

  return {
    turnKeys: [],
    sections: [],
    rows: (fight) => orderRows(game, fight),
    grid: (fight) => rangeGrid(game, fight),
    ...system,
    engine,
    sample,
    nextRound: NEXT_ROUND,
    rulings: game.rulings,
    keys: {
      N: 'Start the next round',
      ...system.keys,
      '/': 'Add combatants',
      '=': 'Edit the selected row',
      [MARK_KEY]: 'Add a condition, counter or reminder to the selected row',
    },
    row(fight, ref) {
      const { counters = [], chips = [], ...row } = system.row(fight, ref)
      const marks = markChips(fight, ref.units)
      return { ...row, counters: compact(counters), chips: [...compact(chips), ...marks] }
    },
    card: (fight, armory = []) => ({ ...EMPTY_CARD, ...system.card(fight, armory) }),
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
    menu: (fight, armory = []) => [
      ...ownMenu(fight),
      menuItem('End the fight', () => endFlow(game, fight, engine.isWaiting(fight))),
      menuItem('Add combatants', () => system.addForm(fight, armory), { key: '/', role: 'add' }),
      menuItem('What the players see', () => disclosureForm(fight)),
    ],
    rowMenu: (fight, id, armory = []) =>
      compact<MenuItem>([
        menuItem('Edit or rename', () => system.editForm(fight, unitAt(fight, id), armory), {
          key: '=',
        }),
        menuItem('Damage or heal', () => adjustFlow(engine, fight, id)),
        menuItem('Give gear', () => system.giveForm(fight, unitAt(fight, id), armory)),
        ...(system.rowMenu?.(fight, unitAt(fight, id)) ?? []),
        ...gmRowMenu(game, fight, id),
      ]),
  }
}
