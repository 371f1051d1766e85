/** A combatant's row, and the figures that the card shows too. */
import { set } from '../../../fight/gm/overrides'
import { unitTurns } from '../../../fight/indexes'
import type { Part } from '../../../fight/parts'
import { chip, counter, figure } from '../../../fight/view/figures'
import { choose, compact, option } from '../../../fight/view/flows'
import { weaponGear } from '../../../fight/view/row-parts'
import { turnStatus } from '../../../fight/view/rows'
import type { Chip, Maybe, ShownFigure } from '../../../fight/view/view'
import { clamp } from '../../../limits'
import { at } from '../../../lookup'
import type { Command } from '../engine'
import { BREAKS } from '../fight/conditions'
import { currentPass, FREE_PASS } from '../fight/order'
import {
  actionPoints,
  acts,
  armorAndCover,
  breakLimit,
  carriedKnife,
  gunInHand,
  healthStep,
  isOut,
} from '../fight/state'
import type { Fight, Turn, Unit } from '../fight/state'
import { game } from '../game'
import { canBreak, isNamed, TRACK, TYPES } from '../sheet'
import { conditionFlow } from './flows'

/** A counter with a larger maximum is written as a number, not as pips. */
const AS_NUMBER = 5
/** Keeps an overwritten pool within what one roll takes. */
const MOST_BY_HAND = 1000

/** Overwrites a number that is `now`, by changing the GM's own part of it. */
export function byHand(unit: Unit, key: keyof Unit['byHand'], now: number) {
  return (typed: number) => {
    const own = clamp(unit.byHand[key] + typed - now, -MOST_BY_HAND, MOST_BY_HAND)
    const to = { byHand: { ...unit.byHand, [key]: own } }
    return set(unit, `${key} ${typed}`, to, key === 'dice' || key === 'damage')
  }
}

export function pointsFigure(unit: Unit): ShownFigure<Command> {
  const parts: Part[] = []
  const points = actionPoints(unit, parts)
  // A row has room for only a few, so the newest come first.
  parts.push(...parts.splice(1).reverse())
  const text = canBreak(unit.sheet) ? `${points}/${breakLimit(unit)}` : points
  return figure('AP', text, parts, (value) => ({ type: 'setPoints', unit: unit.id, value }))
}

export function armorFigure(fight: Fight, unit: Unit): ShownFigure<Command> {
  const parts: Part[] = []
  const armor = armorAndCover(fight, unit, parts)
  return figure('Armor', String(armor), parts, byHand(unit, 'armor', armor))
}

function chips(unit: Unit): Maybe<Chip<Command>>[] {
  const broken = unit.broken && BREAKS[unit.broken]
  const stop = option('Stop, without an action', set(unit, 'not aiming', { aiming: false }))
  const aimed = 'Uses aimed accuracy, and moves only with a Lightweight gun.'
  const apart = 'Gains no AP from what befalls allies.'
  return [
    broken && {
      ...chip(broken.label, broken.text, 'bad', 'conditions'),
      edit: () => conditionFlow(unit),
    },
    unit.aiming && { ...chip('Aim', aimed, 'good'), edit: () => choose('Aiming', [stop]) },
    unit.apart && { label: 'Apart', text: apart, tone: 'plain', ruling: 'events' },
  ]
}

function counters(unit: Unit, turns: Turn[]) {
  const { id, kills } = unit
  const own = turns.filter(({ pass }) => pass !== FREE_PASS)
  const left = own.filter(({ status }) => status !== 'done').length
  const parts = [
    { label: 'This round', value: own.length, ruling: 'passes' },
    { label: 'used', value: left - own.length },
  ]
  const setActions = (value: number): Command => ({ type: 'setActions', unit: id, value })
  const setKills = (typed: number) => set(unit, `${typed} kills`, { kills: Math.max(0, typed) })
  return [
    own.length > 0 && counter('Act', { value: left, max: own.length, parts }, setActions),
    (isNamed(unit.sheet) || kills > 0) &&
      counter('Kills', { value: kills, max: AS_NUMBER }, setKills),
  ]
}

export function row(fight: Fight, unit: Unit) {
  const turns = acts(unit) ? unitTurns(fight, unit.id) : []
  const pass = currentPass(fight)
  const waits = turns.some((turn) => turn.pass <= pass && turn.status !== 'done')
  const mark = turnStatus(fight, unitTurns(fight, unit.id))
  const type = TYPES.find(({ id }) => id === unit.sheet.type)?.label
  const gear = weaponGear(game, fight, unit, gunInHand(unit) ?? carriedKnife(unit), unit.held)
  return {
    // The tick is for this pass, not for the round.
    turn: mark === 'waiting' && !waits ? 'done' : mark,
    note: compact([
      unit.protected && 'Protected',
      isNamed(unit.sheet) || isOut(unit) ? at(TRACK, healthStep(unit)) : type,
      !isOut(unit) && unit.cover > 0 && `cover +${unit.cover}`,
      turns.length > 0 && `init ${unit.initiative}`,
    ]).join(' · '),
    figures: [pointsFigure(unit), armorFigure(fight, unit)],
    gear: { ...gear, hint: `Unaimed/aimed accuracy, multiplier and range: ${gear.summary}` },
    counters: counters(unit, turns),
    chips: isOut(unit) ? [] : chips(unit),
  }
}
