import { labelOf, nameOf } from '../../encounter/combatants'
import type { Described } from '../../encounter/engine'
import type { Id } from '../../encounter/schema'
import type { Table } from '../../encounter/table'
import { engineOf, type GmCommand } from '../../kit/fight/gm'
import { forgetFallen } from '../../kit/fight/indexes'
import { unitAt } from '../../kit/fight/units'
import { shiftZone } from './fight/blast'
import { disengage } from './fight/melee'
import { orderText } from './fight/orders'
import { declare, declareNow, declarer, nextRound, repeatOrders, settleRound } from './fight/round'
import type { Answer, Fight, Order, Step, StepOf, Unit } from './fight/state'
import { answerStep, OPENING } from './fight/steps'
import { game } from './game'

/** What the GM can set by hand. */
export type Override = Partial<
  Pick<
    Unit,
    'held' | 'auto' | 'cover' | 'stunned' | 'bonus' | 'arms' | 'legs' | 'dead' | 'strength'
  >
>

type Own =
  | { type: 'nextRound' | 'quickdraw' | 'pass' }
  | { type: 'declare'; order: Order }
  | { type: 'repeat' | 'rollOut'; everyone: boolean }
  | ({ type: 'answer' } & Answer)
  | { type: 'declareNow' | 'disengage' | 'zone' | 'retarget'; unit: Id }
  | { type: 'evadeWith'; skill: StepOf<'evade'>['skill'] }
  /** `minor` is for a choice about the coming order or roll, which undo takes back with it. */
  | { type: 'set'; unit: Id; what: string; to: Override; minor?: boolean }

export type Command = Own | GmCommand

const APPLYING = new Set<Step['kind'] | undefined>([
  'attack',
  'place',
  'wound',
  'stun',
  'burst',
  'pellets',
  'shrapnel',
])

function describe(fight: Fight, command: Own): Described {
  const step = fight.steps.at(-1)
  const actor = declarer(fight)
  const whose = step ? `${nameOf(fight, step.by)}’s ` : 'The '
  switch (command.type) {
    case 'nextRound':
      return { label: `Start round ${fight.round + 1}` }
    case 'quickdraw':
      return { label: fight.quickdraw ? 'Call the quickdraw off' : 'Call a quickdraw' }
    case 'declare':
      return {
        label: actor ? `${labelOf(actor)}: ${orderText(fight, actor, command.order)}` : 'Declare',
      }
    case 'repeat':
      return { label: command.everyone ? 'Everyone’s orders' : 'A side’s orders' }
    case 'rollOut':
      return {
        label: command.everyone ? 'Roll the rest of the round' : 'Roll for a side',
        reopens: true,
      }
    case 'answer':
      return {
        label: `${whose}${step?.kind === 'draw' ? 'quickdraw' : 'attack'}`,
        reopens: APPLYING.has(step?.kind),
      }
    case 'pass':
      return { label: `${whose}attack is skipped` }
    case 'declareNow':
      return { label: `${nameOf(fight, command.unit)} declares now`, minor: true }
    case 'disengage':
      return { label: `${nameOf(fight, command.unit)} leaves the melee` }
    case 'zone':
      return { label: `Move ${nameOf(fight, command.unit)} in the blast`, minor: true }
    case 'retarget':
      return { label: `Target ${nameOf(fight, command.unit)}`, minor: true }
    case 'evadeWith':
      return { label: `Roll ${command.skill}`, minor: true }
    case 'set':
      return { label: `${nameOf(fight, command.unit)}: ${command.what}`, minor: command.minor }
  }
}

/** The app makes every roll and takes every default, until the other side has something to begin. */
function rollOut(fight: Fight, everyone: boolean, table: Table): void {
  const sideOf = (step: Step) => unitAt(fight, step.by).side
  const first = fight.steps.at(-1)
  const side = first && sideOf(first)
  for (let step = first; step; step = fight.steps.at(-1)) {
    if (!everyone && OPENING.has(step.kind) && sideOf(step) !== side) return
    answerStep(fight, table, {})
  }
}

function run(fight: Fight, command: Own, table: Table): void {
  const step = fight.steps.at(-1)
  switch (command.type) {
    case 'nextRound':
      return nextRound(fight, table)
    case 'quickdraw':
      fight.quickdraw = !fight.quickdraw
      return table.log?.say(
        fight.quickdraw ? 'This round is a quickdraw' : 'This round is no quickdraw',
      )
    case 'declare':
      return declare(fight, command.order, table)
    case 'repeat':
      return repeatOrders(fight, command.everyone, table)
    case 'declareNow':
      return declareNow(fight, unitAt(fight, command.unit))
    case 'rollOut':
      return rollOut(fight, command.everyone, table)
    case 'answer':
      return step && answerStep(fight, table, command)
    case 'pass':
      table.log?.say(describe(fight, command).label)
      return step && answerStep(fight, table)
    case 'zone':
      return shiftZone(fight, command.unit)
    case 'evadeWith':
      if (step?.kind === 'evade') step.skill = command.skill
      return
    case 'retarget': {
      const unit = step && unitAt(fight, step.by)
      if (step && unit?.order) step.at = unit.target = unit.order.target = command.unit
      return
    }
    case 'disengage':
      table.log?.say(describe(fight, command).label)
      return disengage(fight, unitAt(fight, command.unit))
    case 'set': {
      forgetFallen(fight)
      const unit = Object.assign(unitAt(fight, command.unit), command.to)
      if (command.minor) return
      table.log?.say(describe(fight, command).label)
      return settleRound(fight, unit, table)
    }
  }
}

export const engine = engineOf<Unit, Fight, Own>(game, {
  run,
  describe,
  isWaiting: ({ steps }) => steps.slice(-1).some(({ kind }) => !OPENING.has(kind)),
})
