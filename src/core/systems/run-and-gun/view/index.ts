import { orderRows } from '../../../fight/view/rows'
import type { View } from '../../../fight/view/tracker'
import { BAND_NAMES } from '../bands'
import type { Command } from '../fight/commands'
import type { Fight } from '../fight/schema'
import { game } from '../game'
import { card } from './card'
import { addForm, editForm, giveForm } from './forms'
import { KEYS, menu } from './menu'
import { row } from './row'
import { aimOnBadge, rowMenu } from './row-menu'
import { tray } from './tray'
import { odds } from './turn-card'

export const view: View<Fight, Command> = {
  keys: KEYS,
  turnKeys: ['W', ',', 'H', 'K', 'V', ';', '<', '>', 'Space'],
  sections: BAND_NAMES,
  columns: ['Defence', 'Armor', 'HP', 'Weapon'],
  rows: (fight) => orderRows(game, fight, ({ band }) => BAND_NAMES[band]),
  row,
  card,
  tray,
  menu,
  rowMenu,
  addForm,
  editForm,
  giveForm,
  target: aimOnBadge,
  odds,
}
