import { unitAt } from '../../../fight/units'
import { orderRows } from '../../../fight/view/rows'
import type { View } from '../../../fight/view/tracker'
import { at } from '../../../lookup'
import { oddsText, percent } from '../../../odds/format'
import { attackOdds } from '../chances'
import type { Command } from '../engine'
import { advise, usualTarget } from '../fight/orders'
import { obstacleTo, planAttack } from '../fight/plan'
import { declarer } from '../fight/round'
import { isStanding, type Fight } from '../fight/state'
import { game } from '../game'
import { attackAfter, card } from './card'
import { KEYS, offers, rowOffers } from './offers'
import { row } from './row'

export const view: View<Fight, Command> = {
  keys: KEYS,
  columns: ['Skill', 'Armor', 'Strength', 'Weapon'],
  rows: (fight) => orderRows(game, fight, ({ slot }) => (slot === 0 ? 'Party' : 'Enemies')),
  row: (fight, { units }) => row(fight, unitAt(fight, at(units, 0))),
  card,
  offers,
  rowOffers,
  target(fight, id) {
    const step = fight.steps.at(-1)
    const unit = unitAt(fight, id)
    if (step?.kind === 'zones' && unit.presence === 'present') return { type: 'zone', unit: id }
    const actor = step?.kind === 'attack' ? unitAt(fight, step.by) : declarer(fight)
    if (!actor || actor.side === unit.side || !isStanding(unit)) return undefined
    return step ? { type: 'retarget', unit: id } : { type: 'target', unit: actor.id, target: id }
  },
  odds(fight, id) {
    const step = fight.steps.at(-1)
    const unit = step && 'turn' in step ? unitAt(fight, step.by) : declarer(fight)
    const aimed = id ?? step?.at
    const target = aimed === undefined ? unit && usualTarget(fight, unit) : unitAt(fight, aimed)
    if (!unit || !target || target.side === unit.side || !isStanding(target)) return undefined
    const order = step ? unit.order : attackAfter(unit, advise(fight, unit, target))
    const plan = order && planAttack(fight, unit, target, order)
    if (!plan || obstacleTo(fight, unit, target, plan.weapon)) return undefined
    const chances = attackOdds(fight, plan, target)
    return { short: percent(chances.hitChance), text: oddsText(chances) }
  },
}
