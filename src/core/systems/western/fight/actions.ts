/** What a combatant can spend an action on. */
import type { CommandIn } from '../../../definition/commands'
import { defineActions, moveText } from '../../../fight/actions'
import { distanceBetween } from '../../../fight/battlefield/battlefield'
import { moveBy } from '../../../fight/battlefield/groups'
import { distanceText } from '../../../fight/battlefield/scale'
import { unitLabel } from '../../../fight/combatants'
import type { RuleContext } from '../../../fight/context'
import { unitAt } from '../../../fight/units'
import { refill } from '../../../fight/weapons'
import { at } from '../../../lookup'
import { SCALE } from '../ranges'
import type { actions } from '../schemas'
import { stride } from '../sheet'
import { grapple } from './grapple'
import { order } from './order'
import { shoot } from './shot'
import { actionsLeft, release, type Fight, type Unit } from './state'

export type Action = CommandIn<typeof actions>

/** The prone and the incapacitated give all their actions for one move. */
export const crawls = (unit: Unit) => unit.prone || unit.incapacitated

export const metresFor = (unit: Unit, actions: number) =>
  (crawls(unit) ? 1 : actions) * stride(unit.sheet)

function actionCost(unit: Unit, action: Action): number {
  if (action.type !== 'move' && action.type !== 'takeCover') return 1
  return crawls(unit) ? Math.max(1, actionsLeft(unit)) : action.type === 'move' ? action.actions : 1
}

function move(
  fight: Fight,
  unit: Unit,
  action: Action & { type: 'move' },
  { log }: RuleContext,
): void {
  const other = unitAt(fight, action.target)
  const metres = metresFor(unit, action.actions)
  if (unit.grappling !== null) log?.warn(`${unitLabel(unit)} has not broken free of the grapple.`)
  if (other.side === unit.side) log?.warn('Ranges are kept only between the two sides.')
  release(fight, unit)
  moveBy(fight, unit, other, action.away ? metres : -metres)
  const now = distanceBetween(fight, unit, other)
  log?.cite('running', actionText(fight, action), `${metres} m, to ${distanceText(SCALE, now)}.`)
}

function hold(unit: Unit, slot: number | null): void {
  unit.held = slot
  if (unit.lost === slot) unit.lost = null
}

/** Each action that `exposes` its actor costs them a cover die. */
type Traits = { exposes?: true }

export const { actionKind, actionText, actionHandlers } = defineActions<Fight, Action, Traits>({
  shoot: { text: 'shoots at', exposes: true, reopens: true, run: shoot },
  grapple: { text: 'grapples with', exposes: true, reopens: true, run: grapple },
  move: { text: moveText, exposes: true, run: move },
  draw: {
    text: ({ slot }, { sheet }) => `draws the ${at(sheet.weapons, slot).name}`,
    run: (_, unit, { slot }) => hold(unit, slot),
  },
  pickUp: {
    text: 'picks the gun up',
    exposes: true,
    run: (_, unit) => hold(unit, unit.lost ?? unit.held),
  },
  aim: { text: 'aims', exposes: true, run: (_, unit) => unit.aim++ },
  hunker: { text: 'hunkers down' },
  reload: { text: 'reloads', run: (_, unit) => refill(unit) },
  clearJam: {
    text: 'clears the jam',
    run: (_, unit) => (unit.jammed = unit.jammed.filter((slot) => slot !== unit.held)),
  },
  goProne: { text: 'drops prone', run: (_, unit) => (unit.prone = true) },
  stand: { text: 'stands up', run: (_, unit) => (unit.prone = false) },
  takeCover: { text: 'takes cover', exposes: true, run: (_, unit) => (unit.inCover = true) },
})

export function act(fight: Fight, action: Action, ctx: RuleContext): void {
  const { log } = ctx
  const unit = unitAt(fight, action.unit)
  const { exposes, run } = actionKind(action)
  const cost = actionCost(unit, action)
  const moves = action.type === 'move' || action.type === 'takeCover'
  if (cost > actionsLeft(unit)) log?.warn(`${unitLabel(unit)} has too few actions left.`)
  if (moves && crawls(unit) && unit.used > 0)
    log?.warn(`Moving takes all of ${unitLabel(unit)}’s actions, and some are spent.`)
  unit.used += cost
  if (exposes) unit.exposed += cost
  if (!('target' in action)) log?.say(actionText(fight, action))
  run?.(fight, unit, action, ctx)
  order.advance(fight)
}
