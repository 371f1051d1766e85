import { viewFromSheets } from '../../../fight/view/sheet-view'
import { counted } from '../../../words'
import type { Command } from '../engine'
import { actionsLeft, type Fight } from '../fight/state'
import { game } from '../game'
import { attackOdds, grappleCard, turnCard } from './card'
import { actionMenu, KEYS, menu, rowMenu } from './menu'
import { row } from './row'

export const view = viewFromSheets<Fight, Command>(game, {
  keys: KEYS,
  turnKeys: ['A', 'W', 'L', 'C', 'H', 'P', '<', '>', 'Space'],
  columns: ['Cover dice', 'Dice', 'Health', 'Gun'],
  row,
  heading: ({ actor }) => ({ subtitle: `${counted(actionsLeft(actor), 'action')} left` }),
  forcedCard: grappleCard,
  turnCard,
  attackOdds,
  actionMenu,
  menu,
  rowMenu,
})
