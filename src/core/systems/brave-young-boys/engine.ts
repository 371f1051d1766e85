import { labelOf, nameOf } from '../../encounter/combatants'
import type { Described } from '../../encounter/engine'
import type { Id } from '../../encounter/schema'
import type { Table } from '../../encounter/table'
import { finishTurn } from '../../encounter/turns'
import { engineOf, type GmCommand } from '../../kit/fight/gm'
import { turnsOf } from '../../kit/fight/indexes'
import { clamp, currentActor, groupOf, targetOf, unitAt } from '../../kit/fight/units'
import type { Called } from '../../kit/pool'
import { act, actionText, type Action } from './fight/actions'
import { advise } from './fight/advice'
import { resolve, resolveAll } from './fight/attack'
import { BREAKS, conditionsFor, type Condition } from './fight/conditions'
import { EVENTS, type Event } from './fight/events'
import { callIn, killstreakAt } from './fight/killstreaks'
import * as order from './fight/order'
import { checkBreak, raise, setPoints, takeBack } from './fight/points'
import { stands, type Fight, type Unit } from './fight/state'
import { game } from './game'
import { isNamed } from './sheet'

const MOST_POINTS = 9999

/** What the GM can set by hand, at no cost in actions. */
export type Override = Partial<Pick<Unit, 'aiming' | 'cover' | 'apart' | 'kills' | 'byHand'>>

type Edit = { unit: Id } & (
  | { type: 'set'; what: string; to: Override; minor?: boolean }
  | { type: 'setPoints' | 'setActions'; value: number }
  | { type: 'raise' | 'takeBack'; event: Event }
  | { type: 'condition'; condition: Condition }
)

type Own =
  | Action
  | Edit
  | { type: 'nextRound' | 'initiative'; typed?: order.Initiative[] }
  | { type: 'resolve'; roll?: Called | undefined }
  | { type: 'actNow' | 'volley' | 'standDown'; unit: Id }
  | { type: 'killstreak'; unit: Id; index: number; target?: Id | undefined }

export type Command = Own | GmCommand

function describe(fight: Fight, command: Own): Described {
  const who = 'unit' in command ? nameOf(fight, command.unit) : ''
  switch (command.type) {
    case 'nextRound':
      return { label: `Start round ${fight.round + 1}` }
    case 'initiative':
      return { label: 'Set initiative' }
    case 'resolve':
      return { label: `Roll the ${fight.pending?.roll ?? 'dice'}`, reopens: true }
    case 'actNow':
      return { label: `${who} acts now` }
    case 'volley':
      return {
        label: `${groupOf(fight, unitAt(fight, command.unit)).name}: all act`,
        reopens: true,
      }
    case 'standDown':
      return { label: `${who} skips the rest of the round` }
    case 'killstreak':
      return {
        label: `${who} calls in ${killstreakAt(unitAt(fight, command.unit), command.index).name}`,
      }
    case 'set':
      return { label: `${who}: ${command.what}`, minor: command.minor }
    case 'setPoints':
      return { label: `${who}: ${command.value} AP` }
    case 'setActions':
      return { label: `${who}: ${command.value} actions left` }
    case 'raise':
      return { label: `${who}: +1 AP for “${EVENTS[command.event].label}”` }
    case 'takeBack':
      return { label: `${who}: no AP for “${EVENTS[command.event].label}”` }
    case 'condition':
      return { label: `${who}: ${BREAKS[command.condition].label}` }
    default:
      return { label: actionText(fight, command), reopens: command.type === 'attack' }
  }
}

function edit(fight: Fight, command: Edit, table: Table): void {
  const unit = unitAt(fight, command.unit)
  if (command.type === 'raise') return raise(fight, unit, command.event, table)
  if (command.type !== 'set' || !command.minor) table.log?.say(describe(fight, command).label)
  switch (command.type) {
    case 'condition':
      if (!conditionsFor(unit.sheet).includes(command.condition))
        table.log?.warn(`Tactical takes Calm Under Fire, which ${labelOf(unit)} lacks.`)
      unit.broken = command.condition
      return order.faceThreat(fight, unit)
    case 'setActions':
      return order.setActions(fight, unit, command.value)
    case 'setPoints':
      setPoints(unit, clamp(command.value, 0, MOST_POINTS))
      break
    case 'takeBack':
      takeBack(fight, unit, command.event)
      break
    case 'set':
      Object.assign(unit, command.to)
  }
  checkBreak(fight, unit, table)
}

/** The mooks of one group each take the plain action of this pass, and the app rolls. */
function volley(fight: Fight, leader: Unit, table: Table): void {
  const pass = order.currentPass(fight)
  const aimedAt = targetOf(game, fight, leader)
  for (let actor = currentActor(fight); actor; actor = currentActor(fight)) {
    const target = aimedAt && stands(aimedAt) ? aimedAt : targetOf(game, fight, actor)
    const joins = actor.group === leader.group || actor.name === leader.name
    if (!target || !joins || isNamed(actor.sheet) || order.currentPass(fight) !== pass) return
    act(fight, advise(fight, actor, target), table)
    resolveAll(fight, table)
    order.advance(fight)
  }
}

/** Whatever moves the fight on first rolls what a hit still waits for. */
function play(fight: Fight, command: Exclude<Own, Edit | { type: 'resolve' }>, table: Table): void {
  resolveAll(fight, table)
  switch (command.type) {
    case 'nextRound':
      return order.nextRound(fight, command.typed ?? [], table)
    case 'initiative':
      return order.setInitiative(fight, command.typed ?? [], table)
    case 'actNow':
      return order.actNow(fight, unitAt(fight, command.unit))
    case 'volley':
      return volley(fight, unitAt(fight, command.unit), table)
    case 'standDown':
      for (const turn of turnsOf(fight, command.unit)) finishTurn(fight, turn)
      return
    case 'killstreak': {
      const target = command.target === undefined ? undefined : unitAt(fight, command.target)
      return callIn(fight, unitAt(fight, command.unit), command.index, target, table)
    }
    default:
      return act(fight, command, table)
  }
}

function run(fight: Fight, command: Own, table: Table): void {
  switch (command.type) {
    case 'set':
    case 'setPoints':
    case 'setActions':
    case 'raise':
    case 'takeBack':
    case 'condition':
      return edit(fight, command, table)
    case 'resolve':
      resolve(fight, command.roll, table)
      break
    default:
      play(fight, command, table)
  }
  order.advance(fight)
}

export const engine = engineOf<Unit, Fight, Own>(game, {
  run,
  describe,
  isWaiting: ({ pending }) => pending !== null,
})
