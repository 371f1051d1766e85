import { currentActor, currentTarget } from '../../../fight/actors'
import { unitAt } from '../../../fight/units'
import { orderRows } from '../../../fight/view/rows'
import type { View } from '../../../fight/view/tracker'
import { at } from '../../../lookup'
import { oddsText, percent } from '../../../odds/format'
import { attackOdds } from '../chances'
import type { Command } from '../engine'
import { armFor } from '../fight/advice'
import { planAttack, reaches } from '../fight/attack'
import { currentPass, FREE_PASS } from '../fight/order'
import { stands, type Fight, type Unit } from '../fight/state'
import { game } from '../game'
import { card } from './card'
import { KEYS, killstreakTray, offers, rowOffers } from './offers'
import { row } from './row'

/** Past this, the odds would cost a frame. */
const LARGEST_POOL = 100

function heading(fight: Fight): string {
  const pass = currentPass(fight)
  if (pass === 0) return 'Order'
  if (pass === FREE_PASS) return 'Free moves'
  const last = at(
    fight.turns,
    fight.order.findLast((id) => at(fight.turns, id).pass < FREE_PASS) ?? 0,
  )
  return `Pass ${pass} of ${last.pass}`
}

/** Whoever is about to act, if this is a foe of theirs. */
function findAttacker(fight: Fight, target: Unit | undefined): Unit | undefined {
  const actor = fight.pending ? undefined : currentActor(fight)
  return target && stands(target) && actor?.side !== target.side ? actor : undefined
}

export const view: View<Fight, Command> = {
  keys: KEYS,
  columns: ['AP / break limit', 'Armor', 'Health', 'Weapon'],
  rows(fight) {
    const title = heading(fight)
    const refs = orderRows(game, fight, () => title)
    // Equal initiatives still act one after another.
    for (const ref of refs) ref.slot = undefined
    return refs
  },
  row: (fight, { units }) => row(fight, unitAt(fight, at(units, 0))),
  card,
  tray: killstreakTray,
  offers,
  rowOffers,
  target(fight, target) {
    const actor = findAttacker(fight, unitAt(fight, target))
    return actor && { type: 'target', unit: actor.id, target }
  },
  odds(fight, id) {
    const current = currentActor(fight)
    const target =
      id === undefined ? current && currentTarget(game, fight, current) : unitAt(fight, id)
    const actor = findAttacker(fight, target)
    if (!actor || !target || actor.broken === 'undecided' || currentPass(fight) === FREE_PASS)
      return undefined
    const arm = armFor(fight, actor, target)
    const plan = planAttack(fight, actor, arm, target)
    if (!reaches(fight, actor, arm, target) || plan.count + (plan.second ?? 0) > LARGEST_POOL)
      return undefined
    const chances = attackOdds(fight, plan, target)
    return { short: percent(chances.hitChance), text: oddsText(chances) }
  },
}
