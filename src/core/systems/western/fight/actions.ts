/** What a combatant can spend an action on. */
import type { CommandIn } from '../../../definition/commands'
import { distanceBetween } from '../../../fight/battlefield/battlefield'
import { moveBy } from '../../../fight/battlefield/groups'
import { distanceText } from '../../../fight/battlefield/scale'
import { unitLabel } from '../../../fight/combatants'
import type { Table } from '../../../fight/table'
import { unitAt } from '../../../fight/units'
import { at } from '../../../lookup'
import { SCALE } from '../ranges'
import type { actions } from '../schemas'
import { stride } from '../sheet'
import { grapple } from './grapple'
import { release } from './harm'
import { shoot } from './shot'
import { actionsLeft, type Fight, type Unit } from './state'

const SIMPLE = {
  aim: 'aims',
  hunker: 'hunkers down',
  reload: 'reloads',
  clearJam: 'clears the jam',
  goProne: 'drops prone',
  stand: 'stands up',
  takeCover: 'takes cover',
  pickUp: 'picks the gun up',
} as const

export type Simple = keyof typeof SIMPLE

export type Action = CommandIn<typeof actions>

const LEAVES_COVER: ReadonlySet<Action['type']> = new Set([
  'aim',
  'shoot',
  'grapple',
  'move',
  'takeCover',
  'pickUp',
] as const)

/** The prone and the incapacitated give all their actions for one move. */
export const crawls = (unit: Unit) => unit.prone || unit.incapacitated

export const metresFor = (unit: Unit, actions: number) =>
  (crawls(unit) ? 1 : actions) * stride(unit.sheet)

function actionCost(unit: Unit, action: Action): number {
  if (action.type !== 'move' && action.type !== 'takeCover') return 1
  return crawls(unit) ? Math.max(1, actionsLeft(unit)) : action.type === 'move' ? action.actions : 1
}

export function actionText(fight: Fight, action: Action): string {
  const unit = unitAt(fight, action.unit)
  const who = unitLabel(unit)
  if (action.type === 'draw') return `${who} draws the ${at(unit.sheet.weapons, action.slot).name}`
  if (!('target' in action)) return `${who} ${SIMPLE[action.type]}`
  const verb =
    action.type === 'move'
      ? `moves ${action.away ? 'away from' : 'toward'}`
      : action.type === 'shoot'
        ? 'shoots at'
        : 'grapples with'
  return `${who} ${verb} ${unitLabel(unitAt(fight, action.target))}`
}

function move(fight: Fight, unit: Unit, action: Action & { type: 'move' }, { log }: Table): void {
  const other = unitAt(fight, action.target)
  const metres = metresFor(unit, action.actions)
  if (unit.grappling !== null) log?.warn(`${unitLabel(unit)} has not broken free of the grapple.`)
  if (other.side === unit.side) log?.warn('Ranges are kept only between the two sides.')
  release(fight, unit)
  moveBy(fight, unit, other, action.away ? metres : -metres)
  log?.say(
    actionText(fight, action),
    `${metres} m, to ${distanceText(SCALE, distanceBetween(fight, unit, other))}.`,
    ['running'],
  )
}

function hold(unit: Unit, slot: number | null): void {
  unit.held = slot
  if (unit.lost === slot) unit.lost = null
}

export function act(fight: Fight, action: Action, table: Table): void {
  const { log } = table
  const unit = unitAt(fight, action.unit)
  const cost = actionCost(unit, action)
  const moves = action.type === 'move' || action.type === 'takeCover'
  if (cost > actionsLeft(unit)) log?.warn(`${unitLabel(unit)} has too few actions left.`)
  if (moves && crawls(unit) && unit.used > 0)
    log?.warn(`Moving takes all of ${unitLabel(unit)}’s actions, and some are spent.`)
  unit.used += cost
  if (LEAVES_COVER.has(action.type)) unit.exposed += cost
  if (!('target' in action)) log?.say(actionText(fight, action))
  switch (action.type) {
    case 'shoot':
      return shoot(fight, unit, unitAt(fight, action.target), action.roll, table)
    case 'grapple':
      return grapple(fight, unit, unitAt(fight, action.target), action, table)
    case 'move':
      return move(fight, unit, action, table)
    case 'draw':
      return hold(unit, action.slot)
    case 'pickUp':
      return hold(unit, unit.lost ?? unit.held)
    case 'aim':
      unit.aim++
      return
    case 'reload':
      if (unit.held !== null) unit.spent[unit.held] = 0
      return
    case 'clearJam':
      unit.jammed = unit.jammed.filter((slot) => slot !== unit.held)
      return
    case 'goProne':
    case 'stand':
      unit.prone = action.type === 'goProne'
      return
    case 'takeCover':
      unit.inCover = true
      return
    case 'hunker':
      return
  }
}
