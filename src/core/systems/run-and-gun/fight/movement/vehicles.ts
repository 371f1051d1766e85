/** Getting into vehicles and out of them, whole or wrecked. */
import type { Riding } from '../../../../definition/vehicles'
import { moveInto } from '../../../../fight/battlefield/groups'
import { unitLabel } from '../../../../fight/combatants'
import { removeEffects } from '../../../../fight/effects'
import type { RuleContext } from '../../../../fight/context'
import { board, getOut } from '../../../../fight/vehicles/boarding'
import { Refusal } from '../../../../refusal'
import { INTIMATE } from '../../bands'
import { drawFirstWeapon } from '../attack/arms'
import { damageAfterArmor } from '../attack/plan'
import { aid, spendPoint } from '../attack/points'
import type { CommandOf } from '../commands'
import { callForDice } from '../defence/dodge'
import { EFFECT, giveCover } from '../effects'
import { creditKill, drop, hurt } from '../harm/harm'
import { giveTurns, hasTurnLeft } from '../rounds/order'
import { openStep } from '../rounds/pending'
import { beginAction, endTurnIfSpent, forgoNextAttack, spendMove } from '../rounds/turn'
import type { Fight, Group, Step, Unit } from '../schema'
import { canAct, finalArmor, unitGroup, isOut, isUp, isVehicle, unitAt, withCrew } from '../units'
import { DEFAULT_COVER, splitFrom } from './groups'
import { isAloft, rangeTo } from './range'

const MOVES_TO_GET_FREE = 2

export const riding: Riding<Fight> = {
  isOut,
  isVehicle,
  whyNotBoard: (unit) =>
    unit.squad === null ? undefined : `Split ${unitLabel(unit)} off from the squad first.`,
  afterSeating(fight, unit) {
    if (unit.ride !== null) {
      unit.pinned = 0
      removeEffects(unit, EFFECT.cover)
    }
    drawFirstWeapon(fight, unit)
  },
  afterLeaving(fight, unit) {
    const group = unitGroup(fight, unit)
    if (group.flight || group.fails)
      Object.assign(splitFrom(fight, [unit], group), { flight: null, run: null, drop: null })
  },
}

/** An enemy vehicle that stands on the ground with no one in it is anyone's to take. */
export function canCapture(fight: Fight, unit: Unit, vehicle: Unit): boolean {
  const isOnGround = (group: Group) => !isAloft(group) && group.fails === null
  return (
    vehicle.side !== unit.side &&
    vehicle.chassis !== null &&
    isUp(vehicle) &&
    !vehicle.impliedCrew &&
    vehicle.crew.length === 0 &&
    vehicle.ride === null &&
    isOnGround(unitGroup(fight, vehicle)) &&
    isOnGround(unitGroup(fight, unit))
  )
}

function capture(fight: Fight, ctx: RuleContext, unit: Unit, vehicle: Unit): void {
  if (rangeTo(fight, unit, vehicle) > INTIMATE)
    ctx.log?.warn(`${unitLabel(vehicle)} is not at Intimate range.`)
  moveInto(fight, [vehicle], unitGroup(fight, unit))
  vehicle.side = unit.side
  // Its roster entry is the other side's, and must not take what happens to it from here on.
  vehicle.origin = ''
  ctx.log?.say(`${unitLabel(unit)} captures ${unitLabel(vehicle)}`)
}

export function mount(fight: Fight, command: CommandOf<'mount'>, ctx: RuleContext): void {
  const unit = unitAt(fight, command.unit)
  const vehicle = unitAt(fight, command.vehicle)
  if (canCapture(fight, unit, vehicle)) capture(fight, ctx, unit, vehicle)
  if (!command.free) {
    beginAction(fight, ctx, unit)
    if (unit.group !== vehicle.group)
      ctx.log?.warn(`${unitLabel(vehicle)} is not in the same group.`)
    spendMove(fight, ctx, [unit])
  }
  board(riding, fight, unit, vehicle, command.seat)
  ctx.log?.say(
    `${unitLabel(unit)} is ${command.seat === 'driver' ? 'the' : 'a'} ${command.seat} of ${unitLabel(vehicle)}`,
  )
  if (!command.free) endTurnIfSpent(fight, ctx, unit)
  callForDice(fight, ctx, withCrew(fight, vehicle))
}

export function leave(fight: Fight, command: CommandOf<'leave'>, ctx: RuleContext): void {
  const unit = unitAt(fight, command.unit)
  if (unit.ride === null) throw new Refusal(`${unitLabel(unit)} is not in a vehicle.`)
  const vehicle = unitAt(fight, unit.ride)
  const byOwnMove = canAct(fight, unit)
  if (byOwnMove) {
    beginAction(fight, ctx, unit)
    spendMove(fight, ctx, [unit])
  }
  if (unitGroup(fight, unit).flight) ctx.log?.warn(`${unitLabel(vehicle)} is in the air.`)
  getOut(riding, fight, unit)
  ctx.log?.say(`${unitLabel(unit)} leaves ${unitLabel(vehicle)}`)
  if (byOwnMove) endTurnIfSpent(fight, ctx, unit)
  callForDice(fight, ctx, [unit, vehicle])
}

/** Opens a step for each occupant of a wreck, once none is still owed a simultaneous turn in it. */
export function openWrecks(fight: Fight): boolean {
  const isOwedTurn = (unit: Unit) => canAct(fight, unit) && hasTurnLeft(fight, unit)
  const isHeldOpen = (vehicle: Unit) => vehicle.lingers && withCrew(fight, vehicle).some(isOwedTurn)
  const index = fight.wrecks.findIndex(({ vehicle }) => !isHeldOpen(unitAt(fight, vehicle)))
  const wreck = fight.wrecks[index]
  if (!wreck) return false
  const { vehicle, overflow, by } = wreck
  fight.wrecks.splice(index, 1)
  unitAt(fight, vehicle).lingers = false
  for (const occupant of unitAt(fight, vehicle).crew.toReversed()) {
    fight.pending.push({ kind: 'wreck', vehicle, occupant, overflow, by })
  }
  return true
}

export function overflowDamage(fight: Fight, step: Step<'wreck'>): number {
  return damageAfterArmor(step.overflow, finalArmor(fight, unitAt(fight, step.occupant)))
}

export function escape(fight: Fight, command: CommandOf<'escape'>, ctx: RuleContext): void {
  const step = openStep(fight, 'wreck')
  const unit = unitAt(fight, step.occupant)
  const vehicle = unitAt(fight, step.vehicle)
  const cause = { by: step.by === null ? undefined : unitAt(fight, step.by), inTurn: false }
  const name = unitLabel(unit)
  fight.pending.pop()
  getOut(riding, fight, unit)
  const trapped = vehicle.chassis?.survivability === 'deathtrap'
  const climbsOut = command.how === 'climb-out' || command.how === 'into-cover'
  if (trapped && climbsOut) ctx.log?.warn('Only a BP or an FP gets someone out of a Deathtrap.')
  if (!trapped && !climbsOut) ctx.log?.warn(`${unitLabel(vehicle)} is not a Deathtrap.`)

  if (command.how === 'none') {
    ctx.log?.cite('wreck', `${name} does not get out of ${unitLabel(vehicle)}`)
    if (isUp(unit)) creditKill(fight, unit, cause)
    if (unit.state !== 'dead') drop(fight, ctx, unit, cause, 0, true)
  } else if (command.how === 'bp' || command.how === 'fp') {
    const spender = command.how === 'fp' ? unitAt(fight, command.friend) : unit
    if (command.how === 'fp') aid(fight, ctx, spender, unit)
    else spendPoint(ctx, spender, 'bp')
    forgoNextAttack(fight, spender)
    const price = `${unitLabel(spender)}’s ${command.how.toUpperCase()} and next attack`
    ctx.log?.cite('wreck', `${name} escapes, for ${price}`)
  } else if (vehicle.chassis?.survivability === 'stable') {
    const damage = overflowDamage(fight, step)
    const text = `${name} takes ${damage} from the wreck, and needs two moves to get free`
    ctx.log?.cite('wreck', text, `Overflow ${step.overflow}, armor −${finalArmor(fight, unit)}`)
    unit.pinned = MOVES_TO_GET_FREE
    if (command.how === 'into-cover') giveCover(fight, unit, unit, DEFAULT_COVER)
    hurt(fight, ctx, unit, damage, cause)
  } else ctx.log?.say(`${name} gets out unharmed`)
  if (isUp(unit) && unit.chassis) giveTurns(fight, [unit])
  callForDice(fight, ctx, [unit])
}

export function crawl(fight: Fight, command: CommandOf<'crawl'>, ctx: RuleContext): void {
  const unit = unitAt(fight, command.unit)
  if (unit.pinned === 0) throw new Refusal(`${unitLabel(unit)} is not in a wreck.`)
  beginAction(fight, ctx, unit)
  spendMove(fight, ctx, [unit])
  unit.pinned -= 1
  ctx.log?.say(
    `${unitLabel(unit)} ${unit.pinned > 0 ? 'crawls from the wreck, and needs one more move' : 'is free of the wreck'}`,
  )
  endTurnIfSpent(fight, ctx, unit)
}
