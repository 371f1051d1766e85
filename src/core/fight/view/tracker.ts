/** Makes a tracker from what a system shows, adding what the GM has in every system. */
import type { Command } from '../../definition/commands'
import type { Tracker } from '../../definition/tracker'
import type { Armory } from '../../definition/vocabulary'
import { withinFrame } from '../../dice/budget'
import type { Engine } from '../engine'
import { adjustFlow, endFlow, gmRowOffers, MARK_KEY, reinforcements } from '../gm/gm-offers'
import { markChips, reminders } from '../gm/marks'
import { rowName } from '../names'
import { disclosureForm } from '../players/disclosure'
import type { Fight } from '../schema'
import { unitAt } from '../units'
import { compact } from './flows'
import { nextRoundOffer, offer } from './offers'
import { rangeGrid } from './range-grid'
import { orderRows } from './rows'
import type { CardDraft, Flow, MaybeOffer, Offer, RowDraft, RowRef } from './view'

type Optional = 'keys' | 'turnKeys' | 'sections' | 'rows' | 'tray' | 'grid' | 'odds'

/** What a system shows. Its keys, tray and offers are only its own. */
export interface View<F extends Fight = Fight, C extends Command = Command>
  extends Pick<Tracker<F, C>, 'columns' | 'target'>, Partial<Pick<Tracker<F, C>, Optional>> {
  row(fight: F, ref: RowRef): RowDraft<C>
  card(fight: F, armory: Armory): CardDraft<C>
  offers?(fight: F): MaybeOffer<C>[]
  rowOffers?(fight: F, unit: F['units'][number]): MaybeOffer<C>[]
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

  function ownOffers(fight: Fight) {
    const own = compact(system.offers?.(fight) ?? [])
    if (engine.isWaiting(fight) || own.some(({ role }) => role === 'next-round')) return own
    return [...own, nextRoundOffer(NEXT_ROUND)]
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
    offers: (fight, armory = []) => [
      ...ownOffers(fight),
      offer('End the fight', () => endFlow(game, fight, engine.isWaiting(fight))),
      offer('Add combatants', () => system.addForm(fight, armory), { key: '/', role: 'add' }),
      offer('What the players see', () => disclosureForm(fight)),
    ],
    rowOffers: (fight, id, armory = []) =>
      compact<Offer>([
        offer('Edit or rename', () => system.editForm(fight, unitAt(fight, id), armory), {
          key: '=',
        }),
        offer('Damage or heal', () => adjustFlow(engine, fight, id)),
        offer('Give gear', () => system.giveForm(fight, unitAt(fight, id), armory)),
        ...(system.rowOffers?.(fight, unitAt(fight, id)) ?? []),
        ...gmRowOffers(game, fight, id),
      ]),
  }
}
