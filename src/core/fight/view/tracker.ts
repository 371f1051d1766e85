/** Makes a tracker from what a system shows, adding what the GM has in every system. */
import type { Command } from '../../definition/commands'
import type { Game } from '../../definition/game'
import { withSheets, type SheetFight, type SheetUnit } from '../../definition/sheets'
import type { Tracker } from '../../definition/tracker'
import { withinFrame } from '../../dice/budget'
import { currentActor, isUp } from '../actors'
import type { Engine } from '../engine'
import { adjustFlow, endFlow, gmRowOffers, MARK_KEY, reinforcements } from '../gm/gm-offers'
import { markChips, reminders } from '../gm/marks'
import { addForm, editForm } from '../gm/sheet-forms'
import { rowName } from '../names'
import { disclosureForm } from '../players/disclosure'
import type { Fight, Id } from '../schema'
import { unitAt } from '../units'
import { offer, offered, type MaybeOffer } from './flows'
import { rangeGrid } from './range-grid'
import { orderRows } from './rows'
import type { Flow } from './view'

type Needed = 'columns' | 'row' | 'card'
type Optional = 'keys' | 'sections' | 'rows' | 'tray' | 'grid' | 'target' | 'odds'

/** What a system shows. Its keys, tray and offers are only its own. */
export interface View<F extends Fight = Fight, C extends Command = Command>
  extends Pick<Tracker<F, C>, Needed>, Partial<Pick<Tracker<F, C>, Optional>> {
  offers?(fight: F): MaybeOffer<C>[]
  rowOffers?(fight: F, unit: Id): MaybeOffer<C>[]
  /** A game with sheets needs neither form. */
  addForm?(fight: F): Flow<C>
  editForm?(fight: F, unit: F['units'][number]): Flow<C>
}

const NEXT_ROUND = { type: 'nextRound' }

/** In a game with sheets, a foe's badge makes them the target of whoever is acting. */
function aimAt(game: Game, fight: SheetFight, target: Id) {
  const [actor, foe] = [currentActor(fight), unitAt(fight, target)]
  if (!actor || actor.side === foe.side || !isUp(game, foe)) return undefined
  return { type: 'target', unit: actor.id, target }
}

export function createTracker(engine: Engine, view: View, sample: Tracker['sample']): Tracker {
  const { game } = engine
  const system: View & Required<Pick<View, 'addForm' | 'editForm' | 'target'>> = {
    addForm: (fight: SheetFight) => addForm(withSheets(game), fight),
    editForm: (fight: SheetFight, unit: SheetUnit) => editForm(withSheets(game), fight, unit),
    target: (fight: SheetFight, unit) => aimAt(game, fight, unit),
    ...view,
  }

  function ownOffers(fight: Fight) {
    const own = offered(system.offers?.(fight) ?? [])
    if (engine.isWaiting(fight) || own.some(({ role }) => role === 'next-round')) return own
    return [...own, offer('Next round', NEXT_ROUND, { key: 'N', role: 'next-round' })]
  }

  return {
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
      offered<Command>([
        ...ownOffers(fight),
        { label: 'End the fight', flow: () => endFlow(game, fight, engine.isWaiting(fight)) },
        { label: 'Add combatants', key: '/', role: 'add', flow: () => system.addForm(fight) },
        { label: 'What the players see', flow: () => disclosureForm(fight) },
      ]),
    rowOffers: (fight, id) =>
      offered<Command>([
        {
          label: 'Edit or rename',
          key: '=',
          flow: () => system.editForm(fight, unitAt(fight, id)),
        },
        { label: 'Damage or heal', flow: () => adjustFlow(engine, fight, id) },
        ...(system.rowOffers?.(fight, id) ?? []),
        ...gmRowOffers(game, fight, id),
      ]),
  }
}
