import { unitTurns } from '../../../fight/indexes'
import { choose, figure, option } from '../../../fight/view/flows'
import { ammoFigure, rowBase } from '../../../fight/view/row-parts'
import type { Chip, RowView } from '../../../fight/view/view'
import { at } from '../../../lookup'
import type { Command } from '../engine'
import { BREAKS } from '../fight/conditions'
import { currentPass, FREE_PASS } from '../fight/order'
import {
  acts,
  gunInHand,
  carriedKnife,
  healthStep,
  type Fight,
  type Turn,
  type Unit,
} from '../fight/state'
import { game } from '../game'
import { isNamed, TRACK, TYPES } from '../sheet'
import { weapon } from '../weapons'
import { armorFigure, pointsFigure, set } from './figures'
import { conditionFlow } from './flows'

/** A counter with a larger maximum is written as a number, not as pips. */
const AS_NUMBER = 5

function chips(unit: Unit): Chip<Command>[] {
  const all: (Chip<Command> | false)[] = [
    unit.broken !== null && {
      ...BREAKS[unit.broken],
      tone: 'bad',
      ruling: 'conditions',
      public: true,
      edit: () => conditionFlow(unit),
    },
    unit.aiming && {
      label: 'Aim',
      text: 'Uses aimed accuracy, and moves only with a Lightweight gun.',
      tone: 'good',
      public: true,
      edit: () =>
        choose('Aiming', [
          option('Stop, without an action', set(unit, 'not aiming', { aiming: false })),
        ]),
    },
    unit.apart && {
      label: 'Apart',
      text: 'Gains no AP from what befalls allies.',
      tone: 'plain',
      ruling: 'events',
    },
  ]
  return all.filter((chip) => chip !== false)
}

function counters(unit: Unit, turns: Turn[]): RowView<Command>['counters'] {
  const own = turns.filter(({ pass }) => pass !== FREE_PASS)
  const left = own.filter(({ status }) => status !== 'done').length
  const parts = [
    { label: 'This round', value: own.length, ruling: 'passes' },
    { label: 'used', value: left - own.length },
  ]
  const actions = figure<Command>('Act', String(left), parts, (value) => ({
    type: 'setActions',
    unit: unit.id,
    value,
  }))
  const kills = figure('Kills', String(unit.kills), [], (typed) =>
    set(unit, `${typed} kills`, { kills: Math.max(0, typed) }),
  )
  return [
    ...(own.length > 0 ? [{ ...actions, value: left, max: own.length }] : []),
    ...(isNamed(unit.sheet) || unit.kills > 0
      ? [{ ...kills, value: unit.kills, max: Math.max(AS_NUMBER, unit.kills) }]
      : []),
  ]
}

function gear(fight: Fight, unit: Unit): RowView<Command>['gear'] {
  const arm = gunInHand(unit) ?? carriedKnife(unit)
  const summary = weapon.summary(arm, fight.rules)
  return {
    name: arm.name,
    summary,
    hint: `Unaimed/aimed accuracy, multiplier and range: ${summary}`,
    ammo: ammoFigure(game, fight, unit, unit.held),
  }
}

export function row(fight: Fight, unit: Unit): RowView<Command> {
  const base = rowBase(game, fight, unit)
  const turns = acts(unit) ? unitTurns(fight, unit.id) : []
  const pass = currentPass(fight)
  const waits = turns.some((turn) => turn.pass <= pass && turn.status !== 'done')
  const type = TYPES.find(({ id }) => id === unit.sheet.type)?.label
  return {
    ...base,
    // The tick is for this pass, not for the round.
    turn: base.turn === 'waiting' && !waits ? 'done' : base.turn,
    note: [
      unit.protected && 'Protected',
      isNamed(unit.sheet) || base.out ? at(TRACK, healthStep(unit)) : type,
      !base.out && unit.cover > 0 && `cover +${unit.cover}`,
      turns.length > 0 && `init ${unit.initiative}`,
    ]
      .filter(Boolean)
      .join(' · '),
    figures: [pointsFigure(unit), armorFigure(fight, unit)],
    gear: gear(fight, unit),
    counters: counters(unit, turns),
    chips: base.out ? [] : chips(unit),
  }
}
