/** Who gives each of the game's commands, what undo calls it, and the rule that it runs. */
import type { CommandIn, Giver, Handlers } from '../../definition/commands'
import { unitLabel, unitName } from '../../fight/combatants'
import { setHandler } from '../../fight/gm/overrides'
import { forgetFallen } from '../../fight/indexes'
import { nextRoundHandler } from '../../fight/rounds'
import { engineFromSheets, type SharedCommand } from '../../fight/sheet-engine'
import type { RuleContext } from '../../fight/context'
import { unitAt } from '../../fight/units'
import { disengage } from './fight/melee'
import { orderText } from './fight/orders'
import { declare, declareNow, declarer, nextRound, repeatOrders, settleRound } from './fight/round'
import type { Fight, Step } from './fight/state'
import { answerStep, OPENING } from './fight/steps'
import { shifted } from './fight/zones'
import { game } from './game'
import type * as stored from './schemas'

type Own = CommandIn<typeof stored.commands>
export type Command = Own | SharedCommand

/** The steps that apply an attack, which can be reopened. */
const HARMING: Step['kind'][] = ['attack', 'place', 'wound', 'stun', 'burst', 'pellets', 'shrapnel']

/** Whom the open step asks. A wound and a stun are rolled by whoever suffers them. */
function asked({ steps }: Fight): Giver {
  const step = steps.at(-1)
  if (!step || step.kind === 'zones' || step.kind === 'limb') return 'gm'
  return step.kind === 'wound' || step.kind === 'stun' ? step.at : step.by
}

/** `Ana’s attack`. */
function stepName(fight: Fight): string {
  const step = fight.steps.at(-1)
  const whose = step ? `${unitName(fight, step.by)}’s` : 'The'
  return `${whose} ${step?.kind === 'draw' ? 'quickdraw' : 'attack'}`
}

/** The app makes every roll and takes every default, until the other side has something to begin. */
function rollOut(fight: Fight, everyone: boolean, ctx: RuleContext): void {
  const stepSide = (step: Step) => unitAt(fight, step.by).side
  const first = fight.steps.at(-1)
  const side = first && stepSide(first)
  for (let step = first; step; step = fight.steps.at(-1)) {
    if (!everyone && OPENING.has(step.kind) && stepSide(step) !== side) return
    answerStep(fight, ctx, {})
  }
}

const commands: Handlers<Fight, Own> = {
  nextRound: nextRoundHandler((fight, _, ctx) => nextRound(fight, ctx)),
  quickdraw: {
    by: 'gm',
    label: ({ quickdraw }) => (quickdraw ? 'Call the quickdraw off' : 'Call a quickdraw'),
    run(fight, _, { log }) {
      fight.quickdraw = !fight.quickdraw
      log?.say(fight.quickdraw ? 'This round is a quickdraw' : 'This round is no quickdraw')
    },
  },
  declare: {
    by: (fight) => declarer(fight)?.id ?? 'gm',
    label(fight, { order }) {
      const actor = declarer(fight)
      return actor ? `${unitLabel(actor)}: ${orderText(fight, actor, order)}` : 'Declare'
    },
    run: (fight, { order }, ctx) => declare(fight, order, ctx),
  },
  repeat: {
    by: 'gm',
    label: (_, { everyone }) => (everyone ? 'Everyone’s orders' : 'A side’s orders'),
    run: (fight, { everyone }, ctx) => repeatOrders(fight, everyone, ctx),
  },
  declareNow: {
    by: 'gm',
    label: '{unit} declares now',
    minor: true,
    run: (fight, { unit }) => declareNow(fight, unitAt(fight, unit)),
  },
  answer: {
    by: asked,
    label: stepName,
    reopens: ({ steps }) => HARMING.some((kind) => kind === steps.at(-1)?.kind),
    run: (fight, answer, ctx) => answerStep(fight, ctx, answer),
  },
  pass: {
    by: 'gm',
    label: (fight) => `${stepName(fight)} is skipped`,
    logged: true,
    run: (fight, _, ctx) => answerStep(fight, ctx),
  },
  rollOut: {
    by: 'gm',
    label: (_, { everyone }) => (everyone ? 'Roll the rest of the round' : 'Roll for a side'),
    reopens: true,
    run: (fight, { everyone }, ctx) => rollOut(fight, everyone, ctx),
  },
  zone: {
    by: 'gm',
    label: 'Move {unit} in the blast',
    minor: true,
    run(fight, { unit }) {
      fight.blast &&= shifted(fight, fight.blast, unit)
    },
  },
  retarget: {
    by: asked,
    label: 'Target {unit}',
    minor: true,
    run(fight, { unit: target }) {
      const step = fight.steps.at(-1)
      const unit = step && unitAt(fight, step.by)
      if (step && unit?.order) step.at = unit.target = unit.order.target = target
    },
  },
  evadeWith: {
    by: asked,
    label: (_, { skill }) => `Roll ${skill}`,
    minor: true,
    run({ steps }, { skill }) {
      const step = steps.at(-1)
      if (step?.kind === 'evade') step.skill = skill
    },
  },
  disengage: {
    by: 'gm',
    label: '{unit} leaves the melee',
    logged: true,
    run: (fight, { unit }) => disengage(fight, unitAt(fight, unit)),
  },
  set: setHandler<Fight>(['held', 'auto'], (fight, unit, ctx, { minor }) => {
    forgetFallen(fight)
    if (!minor) settleRound(fight, unit, ctx)
  }),
}

export const engine = engineFromSheets<Fight, Own>(game, {
  commands,
  isWaiting: ({ steps }) => steps.slice(-1).some(({ kind }) => !OPENING.has(kind)),
})
