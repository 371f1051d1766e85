/** Who gives each of the game's commands, what undo calls it, and the rule that it runs. */
import type { CommandIn, Handlers } from '../../definition/commands'
import { titled } from '../../definition/stats'
import { unitName } from '../../fight/combatants'
import { setHandler } from '../../fight/gm/overrides'
import { forgetFallen } from '../../fight/indexes'
import { nextRoundHandler } from '../../fight/rounds'
import type { Id } from '../../fight/schema'
import { engineFromSheets, type SharedCommand } from '../../fight/sheet-engine'
import { unitAt } from '../../fight/units'
import { act, actionHandlers } from './fight/actions'
import { attackWithCoverFire } from './fight/attack'
import { enter, leave, stopCoverFire } from './fight/cover-fire'
import { overwriteBlow, testBlow } from './fight/harm'
import { actNow, advance, findTurn, nextRound, seat, shiftInitiative } from './fight/order'
import type { Fight } from './fight/state'
import { findZone, owingZone } from './fight/zones'
import { game } from './game'
import type * as stored from './schemas'

type Own = CommandIn<typeof stored.commands>
export type Command = Own | SharedCommand
/** What the GM can set by hand, at no cost. */
export type Override = Extract<Own, { type: 'set' }>['to']

const actions = actionHandlers(act)

const commands: Handlers<Fight, Own> = {
  ...actions,
  skip: { ...actions.skip, label: 'End {unit}’s turn' },
  nextRound: nextRoundHandler((fight, { dice = {} }, ctx) => nextRound(fight, dice, ctx)),
  actNow: {
    by: 'gm',
    label: '{unit} acts now',
    run: (fight, { unit }) => actNow(fight, unitAt(fight, unit)),
  },
  initiative: {
    by: 'gm',
    label: (fight, { unit, to }) => `Set ${unitName(fight, unit)}’s initiative to ${to}`,
    run(fight, { unit, to }) {
      const turn = findTurn(fight, unitAt(fight, unit))
      if (turn) shiftInitiative(fight, turn, { label: 'by hand', value: to + turn.slot })
    },
  },
  test: {
    by: ({ blow }) => blow?.target ?? 'gm',
    label: (fight) => `Hit on ${unitName(fight, fight.blow?.target ?? 0)}`,
    reopens: true,
    run: (fight, { roll }, ctx) => testBlow(fight, ctx, roll),
  },
  rating: {
    by: 'gm',
    label: (_, { of }) => `Set the hit’s ${titled(of)}`,
    run: ({ blow }, { of, to }) => blow && overwriteBlow(blow, of, to),
  },
  coverFireAttack: {
    by: (fight) => owingZone(fight)?.unit ?? 'gm',
    label: 'Cover fire attacks',
    reopens: true,
    run: (fight, { roll }, ctx) => attackWithCoverFire(fight, roll, ctx),
  },
  waive: {
    by: 'gm',
    label: 'Skip an attack by cover fire',
    run: (fight) => owingZone(fight)?.owed.shift(),
  },
  area: {
    by: 'gm',
    label: (fight, { unit, target, how }) =>
      `${unitName(fight, target)} ${how === 'stands' ? 'is in' : how} ${unitName(fight, unit)}’s cover fire`,
    run(fight, { unit, target, how }, ctx) {
      const zone = findZone(fight, unitAt(fight, unit))
      if (!zone) return
      if (how === 'leaves') leave(zone, target)
      else enter(fight, zone, target, how === 'enters', ctx)
    },
  },
  areaRange: {
    by: 'gm',
    label: 'Set the range of {unit}’s cover fire',
    run(fight, { unit, yards }) {
      const zone = findZone(fight, unitAt(fight, unit))
      if (zone) zone.yards = Math.max(0, yards)
    },
  },
  ceaseFire: {
    by: 'unit',
    label: 'End {unit}’s cover fire',
    run: (fight, { unit, dodges }, ctx) =>
      stopCoverFire(fight, unitAt(fight, unit), ctx, dodges ? 'they dodge' : ''),
  },
  sight: {
    by: 'gm',
    label: (_, { what }) => `Visibility: ${what}`,
    logged: true,
    run: (fight, { to }) => (fight.sight = { ...to }),
  },
  set: setHandler<Fight>(['mode', 'autoShots', 'stance', 'resists'], (fight, unit, ctx, { to }) => {
    if ('wound' in to || 'unconscious' in to) forgetFallen(fight)
    seat(fight, unit, ctx)
  }),
}

/** The one combatant whose place under cover fire a command can change, if there is only one. */
function changedBy(fight: Fight, command: Command): Id | undefined {
  if (fight.blow) return command.type === 'test' ? fight.blow.target : undefined
  if (command.type === 'coverFireAttack') return owingZone(fight)?.unit
  return 'unit' in command ? command.unit : undefined
}

export const engine = engineFromSheets<Fight, Own>(game, {
  commands,
  around(fight, command: Command, ctx, run) {
    if (command.type === 'target') return run()
    const changed = changedBy(fight, command)
    run()
    advance(fight, ctx, changed)
  },
  isWaiting: (fight) => fight.blow !== null,
})
