import { isFoe } from '../../../fight/actors'
import { unitLabel } from '../../../fight/combatants'
import { unitAt } from '../../../fight/units'
import { shownOdds } from '../../../fight/view/cards'
import { option } from '../../../fight/view/flows'
import { orderRows } from '../../../fight/view/rows'
import { viewFromSheets } from '../../../fight/view/sheet-view'
import { attackOdds } from '../chances'
import type { Command } from '../engine'
import { advise, newOrder, usualTarget } from '../fight/orders'
import { obstacleTo, planAttack } from '../fight/plan'
import { declarer } from '../fight/round'
import type { Fight, Order, Unit } from '../fight/state'
import { game } from '../game'
import { attackAfter, declare, turnCard } from './card'
import { actionMenu, KEYS, menu, rowMenu } from './menu'
import { row } from './row'
import { stepCard } from './step-card'

function odds(fight: Fight, unit: Unit, target: Unit, order: Order) {
  const plan = planAttack(fight, unit, target, order)
  if (obstacleTo(fight, unit, target, plan.weapon)) return undefined
  return shownOdds(attackOdds(fight, plan, target))
}

export const view = viewFromSheets<Fight, Command>(game, {
  keys: KEYS,
  turnKeys: ['F', 'W', 'L', 'K', 'M', 'Q', '<', '>', 'Space'],
  columns: ['Skill', 'Armor', 'Strength', 'Weapon'],
  rows: (fight) => orderRows(game, fight, ({ slot }) => (slot === 0 ? 'Party' : 'Enemies')),
  row,
  actor: declarer,
  usualTarget,
  pass: (actor) => option('Hold', declare(newOrder(actor, 'hold'))),
  heading: ({ fight, actor }) => ({
    title: `${unitLabel(actor)} declares`,
    subtitle: fight.quickdraw ? 'A quickdraw' : 'Then all act at once',
  }),
  openCard: stepCard,
  turnCard,
  actionMenu,
  menu,
  rowMenu,
  attackOdds: ({ fight, actor, target }) =>
    odds(fight, actor, target, attackAfter(actor, advise(fight, actor, target))),
  openOdds(fight, row) {
    const step = fight.steps.at(-1)
    if (!step || !('turn' in step)) return undefined
    const [unit, target] = [unitAt(fight, step.by), unitAt(fight, row ?? step.at)]
    return unit.order && isFoe(game, unit, target)
      ? odds(fight, unit, target, unit.order)
      : undefined
  },
  openTarget(fight, id) {
    const [step, unit] = [fight.steps.at(-1), unitAt(fight, id)]
    if (step?.kind === 'zones' && unit.presence === 'present') return { type: 'zone', unit: id }
    const retargets = step?.kind === 'attack' && isFoe(game, unitAt(fight, step.by), unit)
    return retargets ? { type: 'retarget', unit: id } : undefined
  },
})
