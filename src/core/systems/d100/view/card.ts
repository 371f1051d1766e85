import { unitLabel } from '../../../fight/combatants'
import { findWinner } from '../../../fight/victory'
import { idleCard, noEnemyCard } from '../../../fight/view/cards'
import { choose, option } from '../../../fight/view/flows'
import type { Card } from '../../../fight/view/view'
import type { Command } from '../engine'
import { advise, usualTarget, newOrder, orderText } from '../fight/orders'
import { orderWarnings } from '../fight/plan'
import { declarer } from '../fight/round'
import { weaponAt, type Fight, type Order, type Unit } from '../fight/state'
import { game } from '../game'
import { attackLines } from './lines'
import { stepCard } from './step-card'

export const declare = (order: Order): Command => ({ type: 'declare', order })

/** The attack that an order is, or that it prepares. */
export function attackAfter(unit: Unit, order: Order): Order {
  return {
    ...order,
    act: order.act === 'melee' || weaponAt(unit, order.slot).type === 'melee' ? 'melee' : 'attack',
  }
}

export function card(fight: Fight): Card<Command> {
  const step = fight.steps.at(-1)
  if (step) return stepCard(fight, step)
  const unit = declarer(fight)
  if (!unit || findWinner(game, fight))
    return idleCard<Command>(
      game,
      fight,
      unit ? declare(newOrder(unit, 'hold')) : { type: 'nextRound' },
    )
  const target = usualTarget(fight, unit)
  const order = advise(fight, unit, target)
  const usual = option(orderText(fight, unit, order), declare(order))
  const base = {
    title: `${unitLabel(unit)} declares`,
    subtitle: fight.quickdraw ? 'A quickdraw' : 'Then all act at once',
    actor: unit.id,
  }
  if (!target) return noEnemyCard<Command>(fight, base, usual)
  const attack = attackAfter(unit, order)
  return {
    ...base,
    targets: [target.id],
    lines: attackLines(fight, unit, target, attack).lines,
    warnings: orderWarnings(fight, unit, target, attack),
    ask: choose('Order', [
      usual,
      attack.act !== order.act &&
        option(`${orderText(fight, unit, attack)} all the same`, declare(attack)),
    ]),
  }
}
