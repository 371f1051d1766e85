import { currentActor } from '../../../fight/actors'
import { orderRows } from '../../../fight/view/rows'
import { viewFromSheets } from '../../../fight/view/sheet-view'
import { at } from '../../../lookup'
import type { Command } from '../engine'
import { currentPass, FREE_PASS } from '../fight/order'
import type { Fight } from '../fight/state'
import { game } from '../game'
import * as card from './card'
import { actionMenu, KEYS, killstreakTray, menu, rowMenu } from './menu'
import { row } from './row'

function passHeading(fight: Fight): string {
  const pass = currentPass(fight)
  if (pass === 0) return 'Order'
  if (pass === FREE_PASS) return 'Free moves'
  const last = at(
    fight.turns,
    fight.order.findLast((id) => at(fight.turns, id).pass < FREE_PASS) ?? 0,
  )
  return `Pass ${pass} of ${last.pass}`
}

export const view = viewFromSheets<Fight, Command>(game, {
  keys: KEYS,
  turnKeys: ['A', 'W', 'L', 'K', 'C', 'U', '<', '>', 'Space'],
  columns: ['AP / break limit', 'Armor', 'Health', 'Weapon'],
  rows(fight) {
    const title = passHeading(fight)
    const refs = orderRows(game, fight, () => title)
    // Equal initiatives still act one after another.
    for (const ref of refs) ref.slot = undefined
    return refs
  },
  row,
  actor: (fight) => (fight.pending ? undefined : currentActor(fight)),
  pass: card.doNothing,
  heading: card.heading,
  openCard: card.pendingCard,
  forcedCard: card.breakCard,
  turnCard: card.turnCard,
  roundQuestion: card.roundQuestion,
  attackOdds: card.attackOdds,
  tray: killstreakTray,
  actionMenu,
  menu,
  rowMenu,
})
