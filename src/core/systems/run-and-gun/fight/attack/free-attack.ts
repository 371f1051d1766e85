import { unitLabel, unitName } from '../../../../fight/combatants'
import type { RuleContext } from '../../../../fight/context'
import { at } from '../../../../lookup'
import { Refusal } from '../../../../refusal'
import type { CommandOf } from '../commands'
import { isBetweenStrikes } from '../movement/flight'
import { groupName } from '../movement/groups'
import { rangeBetween } from '../movement/range'
import { hasTurnLeft } from '../rounds/order'
import type { Fight, Group, Unit } from '../schema'
import { outerBody, canAct, unitGroup, groupMembers, findPilot, unitAt, unitsAt } from '../units'
import { weaponFor, chosenWeapon } from './arms'
import { planAttack, unrolledFreeAttack } from './attack'
import { fillTargets } from './targets'

/** Those of a group who could shoot at someone who retreats from it. */
export function freeShooters(fight: Fight, from: Group, mover: Group): Unit[] {
  if (isBetweenStrikes(fight, from, mover)) return []
  const range = rangeBetween(fight, from, mover)
  return groupMembers(fight, from).filter(
    (member) => canAct(fight, member) && weaponFor(fight, member, range),
  )
}

/** A Tactical Mover of rank 2 has one retreat a round to share, and keeps to one that was promised. */
function noteRetreat(fight: Fight, pilot: Unit, from: Group): void {
  const before = pilot.retreat?.round === fight.round ? pilot.retreat : undefined
  const same = before?.from === from.origin
  if (before?.promised && !same) return
  pilot.retreat = { round: fight.round, from: from.origin, shared: same && before.shared }
}

/** Tactical Mover spares its owner, and at rank 2 one ally who retreats from the same group that round. */
function isSpared(
  fight: Fight,
  ctx: RuleContext,
  body: Unit,
  from: Group,
  inDanger: boolean,
): boolean {
  const pilot = findPilot(fight, body) ?? body
  if (pilot.perks.tacticalMover > 0) {
    ctx.log?.say(`${unitLabel(pilot)} is a Tactical Mover, and draws no free attack`)
    return true
  }
  if (!inDanger) return false
  const sharer = fight.units.find(
    ({ retreat, side }) =>
      retreat?.round === fight.round &&
      retreat.from === from.origin &&
      !retreat.shared &&
      side === body.side,
  )
  if (!sharer?.retreat) return false
  sharer.retreat.shared = true
  ctx.log?.say(`${unitLabel(sharer)} shares Tactical Mover with ${unitLabel(body)}`)
  return true
}

/** Opens the one free attack that a retreat draws, at the range that it starts from. */
export function openFreeAttack(
  fight: Fight,
  ctx: RuleContext,
  movers: readonly Unit[],
  from: Group,
): void {
  for (const body of movers) {
    const pilot = findPilot(fight, body)
    if (pilot && pilot.perks.tacticalMover > 1) noteRetreat(fight, pilot, from)
  }
  const group = movers[0] && unitGroup(fight, movers[0])
  if (!group) return
  const shooters = freeShooters(fight, from, group)
  const target = movers.find((body) => !isSpared(fight, ctx, body, from, shooters.length > 0))
  if (!target) return
  if (shooters.length === 0) {
    ctx.log?.cite(
      'freeAttack',
      `No free attack: ${groupName(fight, from)} cannot shoot at this range`,
    )
    return
  }
  const shooter = at(shooters, shooters.length === 1 ? 0 : ctx.dice.roll(1, shooters.length) - 1)
  const weapon = weaponFor(fight, shooter, rangeBetween(fight, from, group)) ?? shooter.aim.weapon
  const targets = fillTargets(fight, shooter, chosenWeapon(fight, shooter, weapon), target)
  fight.pending.push(
    planAttack(fight, [shooter], { weapon, targets, volley: 'one', movesAfter: false }, 'free'),
  )
}

/** Tactical Movers who could spare the target of the open free attack, by retreating later this round. */
export function lateSharers(fight: Fight): Unit[] {
  const strike = unrolledFreeAttack(fight)?.strikes[0]
  if (!strike) return []
  const { side } = unitAt(fight, strike.target)
  return fight.units.filter(
    (unit) =>
      unit.side === side &&
      unit.perks.tacticalMover > 1 &&
      unit.movedIn !== fight.round &&
      unit.retreat?.round !== fight.round &&
      canAct(fight, unit) &&
      hasTurnLeft(fight, unit) &&
      findPilot(fight, outerBody(fight, unit)) === unit,
  )
}

/** An ally who retreats before the Tactical Mover's turn is spared on the promise that they follow. */
export function shareRetreat(
  fight: Fight,
  command: CommandOf<'shareRetreat'>,
  ctx: RuleContext,
): void {
  const strike = unrolledFreeAttack(fight)?.strikes[0]
  if (!strike) throw new Refusal('Only a free attack that is not yet rolled can be avoided.')
  const sharer = unitAt(fight, command.unit)
  const from = unitGroup(fight, unitAt(fight, strike.attacker))
  if (!lateSharers(fight).includes(sharer))
    ctx.log?.warn(`${unitLabel(sharer)} has no retreat to share this round.`)
  sharer.retreat = { round: fight.round, from: from.origin, shared: true, promised: true }
  ctx.log?.say(
    `${unitLabel(sharer)} shares Tactical Mover with ${unitName(fight, strike.target)}, and must retreat from ${groupName(fight, from)} this round`,
  )
  fight.pending.pop()

  // Only one is spared, so the attack falls on the next of those who move together.
  const movers = fight.pending.findLast((step) => step.kind === 'move')?.movers ?? []
  const rest = movers.slice(movers.indexOf(strike.target) + 1)
  openFreeAttack(fight, ctx, unitsAt(fight, rest), from)
}
