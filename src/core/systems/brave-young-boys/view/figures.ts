/** The numbers that rows and the card share. */
import { setCommand } from '../../../fight/gm/overrides'
import type { Part } from '../../../fight/parts'
import { figure } from '../../../fight/view/flows'
import type { Figure } from '../../../fight/view/view'
import { clamp } from '../../../limits'
import type { Command, Override } from '../engine'
import { armorAndCover, breakLimit, actionPoints, type Fight, type Unit } from '../fight/state'
import { canBreak } from '../sheet'

/** Keeps an overwritten pool within what one roll takes. */
const MOST_BY_HAND = 1000

export const set = setCommand<Override>

/** Overwrites a number that is `now`, by changing the GM's own part of it. */
export function byHand(unit: Unit, key: keyof Unit['byHand'], now: number) {
  return (typed: number) => {
    const own = clamp(unit.byHand[key] + typed - now, -MOST_BY_HAND, MOST_BY_HAND)
    const to = { byHand: { ...unit.byHand, [key]: own } }
    return set(unit, `${key} ${typed}`, to, key === 'dice' || key === 'damage')
  }
}

export function pointsFigure(unit: Unit): Figure<Command> {
  const parts: Part[] = []
  const points = actionPoints(unit, parts)
  // A row has room for only a few, so the newest come first.
  parts.push(...parts.splice(1).reverse())
  const text = canBreak(unit.sheet) ? `${points}/${breakLimit(unit)}` : String(points)
  return figure('AP', text, parts, (value) => ({ type: 'setPoints', unit: unit.id, value }))
}

export function armorFigure(fight: Fight, unit: Unit): Figure<Command> {
  const parts: Part[] = []
  const armor = armorAndCover(fight, unit, parts)
  return figure('Armor', String(armor), parts, byHand(unit, 'armor', armor))
}
