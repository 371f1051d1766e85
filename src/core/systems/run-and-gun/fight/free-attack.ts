import { labelOf } from '../../../encounter/combatants'
import type { Table } from '../../../encounter/table'
import { at } from '../../../lookup'
import { weaponFor, weaponOf } from './arms'
import { planAttack } from './attack'
import { isBetweenStrikes } from './flight'
import { groupName } from './groups'
import { rangeBetween } from './range'
import type { Fight, Group, Unit } from './schema'
import { fillTargets } from './targets'
import { canAct, groupOf, membersOf, pilotOf } from './units'

/** Those of a group who could shoot at someone who retreats from it. */
export function freeShooters(fight: Fight, from: Group, mover: Group): Unit[] {
  if (isBetweenStrikes(fight, from, mover)) return []
  const range = rangeBetween(from, mover)
  return membersOf(fight, from).filter(
    (member) => canAct(fight, member) && weaponFor(fight, member, range),
  )
}

/** Tactical Mover spares its owner, and at rank 2 one ally who retreats from the same group that round. */
function isSpared(fight: Fight, table: Table, body: Unit, from: Group): boolean {
  const pilot = pilotOf(fight, body) ?? body
  if (pilot.perks.tacticalMover > 0) {
    table.log?.say(`${labelOf(pilot)} is a Tactical Mover, and draws no free attack`)
    return true
  }
  const sharer = fight.units.find(
    ({ retreat, side }) =>
      retreat?.round === fight.round &&
      retreat.from === from.origin &&
      !retreat.shared &&
      side === body.side,
  )
  if (!sharer?.retreat) return false
  sharer.retreat.shared = true
  table.log?.say(`${labelOf(sharer)} shares Tactical Mover with ${labelOf(body)}`)
  return true
}

/** Opens the one free attack that a retreat draws, at the range that it starts from. */
export function openFreeAttack(
  fight: Fight,
  table: Table,
  movers: readonly Unit[],
  from: Group,
): void {
  for (const body of movers) {
    const pilot = pilotOf(fight, body)
    if (pilot && pilot.perks.tacticalMover > 1)
      pilot.retreat = { round: fight.round, from: from.origin, shared: false }
  }
  const target = movers.find((body) => !isSpared(fight, table, body, from))
  if (!target) return

  const group = groupOf(fight, target)
  const shooters = freeShooters(fight, from, group)
  if (shooters.length === 0) {
    table.log?.say(
      `No free attack: ${groupName(fight, from)} cannot shoot at this range`,
      undefined,
      ['freeAttack'],
    )
    return
  }
  const shooter = at(shooters, shooters.length === 1 ? 0 : table.dice.roll(1, shooters.length) - 1)
  const weapon = weaponFor(fight, shooter, rangeBetween(from, group)) ?? shooter.aim.weapon
  const targets = fillTargets(fight, shooter, weaponOf(fight, shooter, weapon), target)
  fight.pending.push(
    planAttack(fight, [shooter], { weapon, targets, volley: 'one', movesAfter: false }, 'free'),
  )
}
