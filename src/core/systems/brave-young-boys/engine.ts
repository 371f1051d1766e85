/** Who gives each of the game's commands, what undo calls it, and the rule that it runs. */
import type { CommandIn, Handlers } from '../../definition/commands'
import { currentActor, currentTarget } from '../../fight/actors'
import { unitLabel, unitName } from '../../fight/combatants'
import { setHandler } from '../../fight/gm/overrides'
import { unitTurns } from '../../fight/indexes'
import { nextRoundHandler } from '../../fight/rounds'
import { engineFromSheets, type SharedCommand } from '../../fight/sheet-engine'
import type { RuleContext } from '../../fight/context'
import { finishTurn } from '../../fight/turns'
import { unitAt, unitGroup } from '../../fight/units'
import { act, actionHandlers } from './fight/actions'
import { advise } from './fight/advice'
import { resolve, resolveAll } from './fight/attack'
import { BREAKS, conditionsFor } from './fight/conditions'
import { EVENTS } from './fight/events'
import { callIn, killstreakAt } from './fight/killstreaks'
import * as order from './fight/order'
import { checkBreak, raise, setPoints, takeBack } from './fight/points'
import { stands, type Fight, type Unit } from './fight/state'
import { game } from './game'
import type * as stored from './schemas'
import { isNamed } from './sheet'

type Own = CommandIn<typeof stored.commands>
export type Command = Own | SharedCommand

/** The mooks of one group each take the plain action of this pass, and the app rolls. */
function volley(fight: Fight, leader: Unit, ctx: RuleContext): void {
  const pass = order.currentPass(fight)
  const aimedAt = currentTarget(game, fight, leader)
  for (let actor = currentActor(fight); actor; actor = currentActor(fight)) {
    const target = aimedAt && stands(aimedAt) ? aimedAt : currentTarget(game, fight, actor)
    const joins = actor.group === leader.group || actor.name === leader.name
    if (!target || !joins || isNamed(actor.sheet) || order.currentPass(fight) !== pass) return
    act(fight, advise(fight, actor, target), ctx)
    resolveAll(fight, ctx)
    order.advance(fight)
  }
}

/** Whatever moves the fight on first rolls what a hit still waits for. */
function movingOn<C>(rule: (fight: Fight, command: C, ctx: RuleContext) => void): typeof rule {
  return (fight, command, ctx) => {
    resolveAll(fight, ctx)
    rule(fight, command, ctx)
    order.advance(fight)
  }
}

const commands: Handlers<Fight, Own> = {
  ...actionHandlers(movingOn(act)),
  nextRound: nextRoundHandler(
    movingOn((fight, { typed = [] }, ctx) => order.nextRound(fight, typed, ctx)),
  ),
  initiative: {
    by: 'gm',
    label: 'Set initiative',
    run: movingOn((fight, { typed = [] }, ctx) => order.setInitiative(fight, typed, ctx)),
  },
  resolve: {
    by: ({ pending }) => (pending?.roll === 'save' ? pending.target : (pending?.unit ?? 'gm')),
    label: ({ pending }) => `Roll the ${pending?.roll ?? 'dice'}`,
    reopens: true,
    run(fight, { roll }, ctx) {
      resolve(fight, roll, ctx)
      order.advance(fight)
    },
  },
  actNow: {
    by: 'gm',
    label: '{unit} acts now',
    run: movingOn((fight, { unit }) => order.actNow(fight, unitAt(fight, unit))),
  },
  volley: {
    by: 'gm',
    label: (fight, { unit }) => `${unitGroup(fight, unitAt(fight, unit)).name}: all act`,
    reopens: true,
    run: movingOn((fight, { unit }, ctx) => volley(fight, unitAt(fight, unit), ctx)),
  },
  standDown: {
    by: 'unit',
    label: '{unit} skips the rest of the round',
    run: movingOn((fight, { unit }) => {
      for (const turn of unitTurns(fight, unit)) finishTurn(fight, turn)
    }),
  },
  killstreak: {
    by: 'unit',
    label: (fight, { unit, index }) =>
      `${unitName(fight, unit)} calls in ${killstreakAt(unitAt(fight, unit), index).name}`,
    run: movingOn((fight, { unit, index, target }, ctx) => {
      const victim = target === undefined ? undefined : unitAt(fight, target)
      callIn(fight, unitAt(fight, unit), index, victim, ctx)
    }),
  },

  setPoints: {
    by: 'gm',
    label: (fight, { unit, value }) => `${unitName(fight, unit)}: ${value} AP`,
    logged: true,
    run: (fight, { unit, value }, ctx) => setPoints(fight, unitAt(fight, unit), value, ctx),
  },
  setActions: {
    by: 'gm',
    label: (fight, { unit, value }) => `${unitName(fight, unit)}: ${value} actions left`,
    logged: true,
    run: (fight, { unit, value }) => order.setActions(fight, unitAt(fight, unit), value),
  },
  raise: {
    by: 'gm',
    label: (fight, { unit, event }) =>
      `${unitName(fight, unit)}: +1 AP for “${EVENTS[event].label}”`,
    run: (fight, { unit, event }, ctx) => raise(fight, unitAt(fight, unit), event, ctx),
  },
  takeBack: {
    by: 'gm',
    label: (fight, { unit, event }) =>
      `${unitName(fight, unit)}: no AP for “${EVENTS[event].label}”`,
    logged: true,
    run: (fight, { unit, event }, ctx) => takeBack(fight, unitAt(fight, unit), event, ctx),
  },
  condition: {
    by: (fight, { unit }) => (unitAt(fight, unit).broken === 'undecided' ? unit : 'gm'),
    label: (fight, { unit, condition }) => `${unitName(fight, unit)}: ${BREAKS[condition].label}`,
    logged: true,
    run(fight, command, { log }) {
      const unit = unitAt(fight, command.unit)
      if (!conditionsFor(unit.sheet).includes(command.condition))
        log?.warn(`Tactical takes Calm Under Fire, which ${unitLabel(unit)} lacks.`)
      unit.broken = command.condition
      order.faceThreat(fight, unit)
    },
  },
  set: setHandler<Fight>([], (fight, unit, ctx) => checkBreak(fight, unit, ctx)),
}

export const engine = engineFromSheets<Fight, Own>(game, {
  commands,
  isWaiting: ({ pending }) => pending !== null,
})
