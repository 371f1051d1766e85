/** The first half of a round, in which everyone declares. */
import { turnActor } from '../../../fight/actors'
import { unitLabel } from '../../../fight/combatants'
import { unitTurns } from '../../../fight/indexes'
import { beginRound, giveTurns } from '../../../fight/rounds'
import type { Turn } from '../../../fight/schema'
import type { RuleContext } from '../../../fight/context'
import { currentTurn, finishTurn, insertTurn, moveToNextTurn } from '../../../fight/turns'
import { unitAt } from '../../../fight/units'
import { at } from '../../../lookup'
import { asFound } from '../../../remember'
import { disengage } from './melee'
import { orderText, repeated } from './orders'
import { orderWarnings } from './plan'
import {
  blankRound,
  isAble,
  isStanding,
  orderNow,
  type Fight,
  type Order,
  type Unit,
} from './state'
import { beginResolving, proceed } from './steps'

const turnFor = (unit: Unit, id: number): Turn => ({
  id,
  actors: [unit.id],
  slot: Number(unit.side === 'enemy'),
  status: 'waiting',
})

/** Who is to declare now. */
export function declarer(fight: Fight): Unit | undefined {
  const turn = fight.phase === 'declare' ? currentTurn(fight) : undefined
  return turn && turnActor(fight, turn)
}

function advance(fight: Fight, ctx: RuleContext): void {
  const next = moveToNextTurn(fight, (turn) => isAble(fight, turnActor(fight, turn)))
  if (!next) beginResolving(fight, ctx)
}

export function nextRound(fight: Fight, ctx: RuleContext): void {
  if (fight.phase === 'resolve')
    ctx.log?.warn('What was still to be rolled in the last round is dropped.')
  for (const unit of fight.units) if (!isStanding(unit)) disengage(fight, unit)
  beginRound(fight, ctx)
  Object.assign(fight, blankRound(), { phase: 'declare' })
  giveTurns(fight, (unit: Unit) => isStanding(unit) && !unit.protected, turnFor)
  advance(fight, ctx)
}

function give(fight: Fight, turn: Turn, order: Order, { log }: RuleContext): void {
  const unit = turnActor(fight, turn)
  if (order.act !== 'hold')
    log?.warn(...orderWarnings(fight, unit, unitAt(fight, order.target), order))
  unit.order = { act: order.act, target: order.target, slot: order.slot, auto: order.auto }
  unit.ordered = fight.round
  unit.held = order.slot
  unit.auto = order.auto
  if (order.target !== unit.id) unit.target = order.target
  log?.say(`${unitLabel(unit)} declares: ${orderText(fight, unit, order)}`)
  finishTurn(fight, turn)
}

export function declare(fight: Fight, order: Order, ctx: RuleContext): void {
  const turn = currentTurn(fight)
  if (fight.phase !== 'declare' || !turn) return
  give(fight, turn, order, ctx)
  advance(fight, ctx)
}

/** Those who have yet to declare, on the declarer's side or on both, do as they did. */
export function repeatOrders(fight: Fight, everyone: boolean, ctx: RuleContext): void {
  const side = declarer(fight)?.side
  if (!side) return
  // One order never bears on another, so each is worked out from the fight as it was.
  const found = asFound(fight)
  for (const turn of found.turns) {
    const unit = turnActor(found, turn)
    if (turn.status !== 'done' && isAble(found, unit) && (everyone || unit.side === side))
      give(fight, at(fight.turns, turn.id), repeated(found, unit), ctx)
  }
  advance(fight, ctx)
}

/** Someone declares out of order, or again. */
export function declareNow(fight: Fight, unit: Unit): void {
  const [turn] = unitTurns(fight, unit.id)
  if (fight.phase !== 'declare' || !turn || !isAble(fight, unit)) return
  turn.status = 'waiting'
  fight.passed = 0
  fight.current = turn.id
}

/** After the GM's edit. A newcomer declares in this round only while orders are being taken. */
export function settleRound(fight: Fight, unit: Unit, ctx: RuleContext): void {
  const owed = fight.phase === 'resolve' && unit.presence === 'present'
  if (!isStanding(unit) && !owed) disengage(fight, unit)
  if (fight.phase === 'resolve') proceed(fight, ctx)
  if (fight.phase !== 'declare') return
  if (isAble(fight, unit) && !orderNow(fight, unit)) {
    const [turn] = unitTurns(fight, unit.id)
    if (!turn) insertTurn(fight, turnFor(unit, fight.turns.length))
    else if (turn.status === 'done') {
      turn.status = 'waiting'
      fight.passed = 0
    }
  }
  const actor = declarer(fight)
  if (!actor || !isAble(fight, actor)) advance(fight, ctx)
}
