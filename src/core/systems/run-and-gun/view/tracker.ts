import { orderRows } from '../../../fight/rows'
import { createTracker } from '../../../fight/tracker'
import { BAND_NAMES } from '../bands'
import { engine } from '../engine'
import type { Command } from '../fight/commands'
import type { Fight } from '../fight/schema'
import { sampleFight } from '../sample'
import { card } from './card'
import { addForm, editForm } from './forms'
import { odds } from './odds'
import { KEYS, offers } from './offers'
import { row } from './row'
import { rowOffers, target } from './row-offers'
import { tray } from './tray'

export const tracker = createTracker<Fight, Command>({
  engine,
  nextRound: { type: 'nextRound' },
  keys: KEYS,
  sections: BAND_NAMES,
  columns: ['Defence', 'Armor', 'HP', 'Weapon'],
  sample: sampleFight,
  rows: (fight) => orderRows(engine.game, fight, ({ band }) => BAND_NAMES[band]),
  row,
  card,
  tray,
  offers,
  rowOffers,
  addForm,
  editForm,
  target,
  odds,
})
