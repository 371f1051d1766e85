/** The arithmetic on the card. */
import { distanceBetween } from '../../../fight/battlefield/battlefield'
import { unitLabel } from '../../../fight/combatants'
import type { Part } from '../../../fight/parts'
import { rangeFigure } from '../../../fight/view/range-grid'
import { gaugeFigure } from '../../../fight/view/row-parts'
import type { CardLine, Figure } from '../../../fight/view/view'
import { signed } from '../../../words'
import type { Command } from '../engine'
import { planAttack, hitsStopped } from '../fight/plan'
import type { Fight, Order, Unit } from '../fight/state'
import { game } from '../game'
import { explodes } from '../weapons'
import { armorFigure, coverFlow, skillFigure } from './row'

export function bodyLine(fight: Fight, unit: Unit): CardLine<Command> {
  return {
    label: unitLabel(unit),
    terms: [
      'Strength',
      gaugeFigure(game, fight, unit, 0),
      '· armor',
      armorFigure(fight, unit, false),
    ],
  }
}

export function attackLines(fight: Fight, unit: Unit, target: Unit, order: Order) {
  const parts: Part[] = []
  const plan = planAttack(fight, unit, target, order, parts)
  const { weapon, blow } = plan
  const range = rangeFigure(game, fight, unit, target, `${distanceBetween(fight, unit, target)} ft`)
  const cover: Figure<Command> = {
    label: 'Cover',
    text: target.cover === 'none' ? 'no cover' : `${target.cover} cover`,
    parts: [],
    edit: () => coverFlow(target),
  }
  const effects = [
    plan.sides > 1 && `1d${plan.sides} of ${plan.fired} bullets`,
    plan.buckshot && '1d4 hits a shell',
    explodes(weapon) && !blow.stuns && '2d4 hits up close',
    blow.stuns ? 'stuns' : blow.mod !== 0 && `wound ${signed(blow.mod)}`,
    target.sheet.armor !== 'none' &&
      (hitsStopped(fight, target, blow) > 0 ? 'does not penetrate' : 'penetrates'),
  ].flatMap((effect) => (effect ? `·\u00a0${effect}` : []))
  const lines: CardLine<Command>[] = [
    {
      label: weapon.name,
      terms: ['under', skillFigure(unit, plan.skill, parts), 'at', range, cover, ...effects],
    },
    bodyLine(fight, target),
  ]
  return { plan, lines }
}
