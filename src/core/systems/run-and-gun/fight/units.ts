import { labelOf } from '../../../encounter/combatants'
import type { Id } from '../../../encounter/schema'
import { at } from '../../../lookup'
import type { Fight, Group, Unit } from './schema'

export function unitAt(fight: Fight, id: Id): Unit {
  return at(fight.units, id)
}

export function groupAt(fight: Fight, id: Id): Group {
  return at(fight.groups, id)
}

export function groupOf(fight: Fight, unit: Unit): Group {
  return at(fight.groups, unit.group)
}

export function isUp(unit: Unit): boolean {
  return unit.state === 'up' && unit.presence === 'present'
}

/** Up, or dropped in a tie and still owed a turn. */
export function isFighting(unit: Unit): boolean {
  return unit.presence === 'present' && (unit.state === 'up' || unit.lingers)
}

export function driverOf(fight: Fight, vehicle: Unit): Unit | undefined {
  for (const id of vehicle.crew) {
    const member = unitAt(fight, id)
    if (member.seat === 'driver') return member
  }
  return undefined
}

/** Whose skill moves and defends a unit: its own, or its driver's. No one, in an idle vehicle. */
export function pilotOf(fight: Fight, unit: Unit): Unit | undefined {
  if (unit.chassis === null) return unit
  const driver = driverOf(fight, unit)
  if (driver) return isFighting(driver) ? driver : undefined
  return unit.impliedCrew ? unit : undefined
}

/** Whether it is the kind of unit that has a turn. A vehicle's real crew act for it. */
export function takesTurns(fight: Fight, unit: Unit): boolean {
  return !unit.protected && pilotOf(fight, unit) === unit
}

export function canAct(fight: Fight, unit: Unit): boolean {
  return isFighting(unit) && takesTurns(fight, unit)
}

/** What stands on the field for a unit: the unit, or the outermost vehicle that it is in. */
export function bodyOf(fight: Fight, unit: Unit): Unit {
  return unit.ride === null ? unit : bodyOf(fight, unitAt(fight, unit.ride))
}

export function isEnclosed(fight: Fight, unit: Unit): boolean {
  if (unit.ride === null) return false
  const vehicle = unitAt(fight, unit.ride)
  return !vehicle.chassis?.open || isEnclosed(fight, vehicle)
}

export function isTargetable(fight: Fight, unit: Unit): boolean {
  return isUp(unit) && !isEnclosed(fight, unit)
}

export function isSection(fight: Fight, unit: Unit): boolean {
  return unit.chassis !== null && unit.ride === null && groupOf(fight, unit).fails !== null
}

/** A unit with everyone in it. */
export function withCrew(fight: Fight, unit: Unit): Unit[] {
  return [unit, ...unit.crew.flatMap((id) => withCrew(fight, unitAt(fight, id)))]
}

export function membersOf(fight: Fight, group: Group): Unit[] {
  return group.members.map((id) => unitAt(fight, id))
}

export function isStanding(fight: Fight, group: Group): boolean {
  for (const id of group.members) if (isUp(unitAt(fight, id))) return true
  return false
}

/** The mooks that share a row with a unit, or the unit alone. */
export function squadOf(fight: Fight, unit: Unit): Unit[] {
  if (unit.squad === null) return [unit]
  return membersOf(fight, groupOf(fight, unit)).filter((member) => member.squad === unit.squad)
}

/** Those who act when a unit does. A unit that has dropped can still be made to. */
export function actorsOf(fight: Fight, unit: Unit): Unit[] {
  if (unit.squad === null) return [unit]
  const fighting = squadOf(fight, unit).filter(isFighting)
  return fighting.length > 0 ? fighting : [unit]
}

/** What the unit's row is called. */
export function rowName(fight: Fight, unit: Unit): string {
  if (unit.squad === null) return labelOf(unit)
  const group = groupOf(fight, unit)
  return squadOf(fight, unit).length === group.members.length ? group.name : unit.name
}

export function maxHp(fight: Fight, unit: Unit): number {
  return unit.stats.hp + (unit.chassis === null ? 0 : (driverOf(fight, unit)?.perks.vehicleHp ?? 0))
}

/** Only damage wrecks a vehicle: one that a Maintainer has left keeps its last point. */
export function hpOf(fight: Fight, unit: Unit): number {
  if (unit.state === 'down' || unit.state === 'dead') return 0
  return Math.max(1, maxHp(fight, unit) - unit.damage)
}

export function armorOf(fight: Fight, unit: Unit): number {
  return (
    unit.stats.armor +
    (unit.chassis === null ? 0 : (driverOf(fight, unit)?.perks.vehicleArmor ?? 0))
  )
}

/** Who has won, once one side has no one left to fight, here or on the way. */
export function winnerOf(fight: Fight): Fight['ended'] {
  let party = false
  let enemy = false
  for (const unit of fight.units) {
    if (unit.side === 'party' ? party : enemy) continue
    if (!canAct(fight, unit) && !(unit.presence === 'waiting' && unit.state === 'up')) continue
    if (unit.side === 'party') party = true
    else enemy = true
    if (party && enemy) return null
  }
  return party ? 'party' : enemy ? 'enemy' : 'neither'
}
