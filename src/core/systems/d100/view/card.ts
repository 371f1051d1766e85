/** The card while orders are declared, and the arithmetic of an attack. */
import { distanceBetween } from '../../../fight/battlefield/battlefield'
import { unitLabel } from '../../../fight/combatants'
import type { Part } from '../../../fight/parts'
import type { Aiming } from '../../../fight/view/acting'
import { wordFigure } from '../../../fight/view/figures'
import { choose, option } from '../../../fight/view/flows'
import { rangeFigure } from '../../../fight/view/range-grid'
import { gaugeFigure } from '../../../fight/view/row-parts'
import type { CardDraft, CardLine } from '../../../fight/view/view'
import { signed } from '../../../words'
import type { Command } from '../engine'
import { advise, orderText } from '../fight/orders'
import { hitsStopped, orderWarnings, planAttack } from '../fight/plan'
import { weaponAt, type Fight, type Order, type Unit } from '../fight/state'
import { game } from '../game'
import { explodes } from '../weapons'
import { armorFigure, coverFlow, skillFigure } from './row'

export const declare = (order: Order): Command => ({ type: 'declare', order })

/** The attack that an order is, or that it prepares. */
export function attackAfter(unit: Unit, order: Order): Order {
  const isMelee = order.act === 'melee' || weaponAt(unit, order.slot).type === 'melee'
  return { ...order, act: isMelee ? 'melee' : 'attack' }
}

export function bodyLine(fight: Fight, unit: Unit): CardLine<Command> {
  const [strength, armor] = [gaugeFigure(game, fight, unit), armorFigure(fight, unit, false)]
  return { label: unitLabel(unit), terms: ['Strength', strength, '· armor', armor] }
}

export function attackLines(fight: Fight, unit: Unit, target: Unit, order: Order) {
  const parts: Part[] = []
  const plan = planAttack(fight, unit, target, order, parts)
  const { weapon, blow } = plan
  const feet = `${distanceBetween(fight, unit, target)} ft`
  const range = rangeFigure({ game, fight, actor: unit, target }, feet)
  const covered = target.cover === 'none' ? 'no cover' : `${target.cover} cover`
  const cover = wordFigure('Cover', covered, () => coverFlow(target))
  const effects = [
    plan.sides > 1 && `1d${plan.sides} of ${plan.fired} bullets`,
    plan.buckshot && '1d4 hits a shell',
    explodes(weapon) && !blow.stuns && '2d4 hits up close',
    blow.stuns ? 'stuns' : blow.mod !== 0 && `wound ${signed(blow.mod)}`,
    target.sheet.armor !== 'none' &&
      (hitsStopped(fight, target, blow) > 0 ? 'does not penetrate' : 'penetrates'),
  ].flatMap((effect) => (effect ? `·\u00a0${effect}` : []))
  const terms = ['under', skillFigure(unit, plan.skill, parts), 'at', range, cover, ...effects]
  return { plan, lines: [{ label: weapon.name, terms }, bodyLine(fight, target)] }
}

export function turnCard({ fight, actor, target }: Aiming<Fight>): CardDraft<Command> {
  const order = advise(fight, actor, target)
  const attack = attackAfter(actor, order)
  return {
    lines: attackLines(fight, actor, target, attack).lines,
    warnings: orderWarnings(fight, actor, target, attack),
    ask: choose('Order', [
      option(orderText(fight, actor, order), declare(order)),
      attack.act !== order.act &&
        option(`${orderText(fight, actor, attack)} all the same`, declare(attack)),
    ]),
  }
}
