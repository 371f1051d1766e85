import { createTracker } from '../../../fight/tracker'
import { BAND_NAMES } from '../bands'
import { engine } from '../engine'
import type { Command } from '../fight/commands'
import type { Fight } from '../fight/schema'
import { isUp, rowName, unitAt } from '../fight/units'
import { RULINGS } from '../rulings'
import { sampleFight } from '../sample'
import { card } from './card'
import { rows } from './list'
import { odds } from './odds'
import { KEYS, offers } from './offers'
import { row } from './row'
import { adjust, rowOffers, target } from './row-offers'
import { grid, tray } from './tray'

export const tracker = createTracker<Fight, Command>({
  engine,
  rulings: RULINGS,
  nextRound: { type: 'nextRound' },
  keys: KEYS,
  sections: BAND_NAMES,
  columns: ['Defence', 'Armor', 'HP', 'Weapon'],
  sample: sampleFight,
  rows,
  row,
  lead: (fight, { units }) => units.find((id) => isUp(unitAt(fight, id))) ?? units[0],
  name: (fight, unit) => rowName(fight, unitAt(fight, unit)),
  card,
  tray,
  grid,
  offers,
  rowOffers,
  target,
  odds,
  adjust,
})
