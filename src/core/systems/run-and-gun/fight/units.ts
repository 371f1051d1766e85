/** Who is who in a fight. */
import { finalFigure } from '../../../definition/figures'
import type { Death } from '../../../definition/gauges'
import { unitLabel } from '../../../fight/combatants'
import { part, type Part } from '../../../fight/parts'
import type { Id } from '../../../fight/schema'
import { groupAt, unitGroup, unitAt, unitsAt } from '../../../fight/units'
import { atControls, findDriver, outerBody, withCrew } from '../../../fight/vehicles/riders'
import { isSection } from '../../../fight/vehicles/sections'
import type { Fight, Group, Turn, Unit } from './schema'

export { outerBody, groupAt, unitGroup, isSection, unitAt, unitsAt, withCrew }

export function unitIds(units: readonly { id: Id }[]): Id[] {
  const ids: Id[] = []
  for (const { id } of units) ids.push(id)
  return ids
}

export function ownTurn(fight: Fight, { turn }: Unit): Turn | undefined {
  return turn === null ? undefined : fight.turns[turn]
}

export function isUp(unit: Unit): boolean {
  return unit.state === 'up' && unit.presence === 'present'
}

/** On the field, and either up or able to be healed back into the fight. */
export const isUpOrDown = ({ presence, state }: Unit) =>
  presence === 'present' && (state === 'up' || state === 'down')

export const isVehicle = ({ chassis }: Unit) => chassis !== null
export const isOut = ({ state }: Unit) => state !== 'up'
export const hasFled = ({ state }: Unit) => state === 'fled'

export const death: Death<Unit> = {
  isDead: ({ state }) => state === 'dead',
  kill: (unit) => (unit.state = 'dead'),
}

/** Up, or dropped in a tie and still owed a turn. */
export function isFighting(unit: Unit): boolean {
  return unit.presence === 'present' && (unit.state === 'up' || unit.lingers)
}

/** Whose skill moves and defends a unit: its own, or its driver's. No one, in an idle vehicle. */
export function findPilot(fight: Fight, unit: Unit): Unit | undefined {
  return unit.chassis === null ? unit : atControls(fight, unit, isFighting)
}

/** Whether it is the kind of unit that has a turn. A vehicle's real crew act for it. */
export function takesTurns(fight: Fight, unit: Unit): boolean {
  return !unit.protected && findPilot(fight, unit) === unit
}

export function canAct(fight: Fight, unit: Unit): boolean {
  return isFighting(unit) && takesTurns(fight, unit)
}

export function isEnclosed(fight: Fight, unit: Unit): boolean {
  for (let body = unit; body.ride !== null;) {
    body = unitAt(fight, body.ride)
    if (!body.chassis?.open) return true
  }
  return false
}

export function isTargetable(fight: Fight, unit: Unit): boolean {
  return isUp(unit) && !isEnclosed(fight, unit)
}

export function groupMembers(fight: Fight, group: Group): Unit[] {
  return unitsAt(fight, group.members)
}

export function isStanding(fight: Fight, { members }: Group): boolean {
  // Those at the front of a group are shot first, so a search from the back ends sooner.
  return members.findLast((id) => isUp(unitAt(fight, id))) !== undefined
}

/** The mooks that share a row with a unit, or the unit alone. */
export function squadMembers(fight: Fight, unit: Unit): Unit[] {
  if (unit.squad === null) return [unit]
  const squad: Unit[] = []
  for (const id of unitGroup(fight, unit).members) {
    const member = unitAt(fight, id)
    if (member.squad === unit.squad) squad.push(member)
  }
  return squad
}

/** Those who act when a unit does. A unit that has dropped can still be made to. */
export function actingUnits(fight: Fight, unit: Unit): Unit[] {
  if (unit.squad === null) return [unit]
  const fighting = squadMembers(fight, unit).filter(isFighting)
  return fighting.length > 0 ? fighting : [unit]
}

/**
 * What the unit's row is called: `Conscript` for the first squad of a name, and `Conscript 5–8` for
 * a later one. It rests on the row's own members, so no one else's move changes it.
 */
export function rowName(fight: Fight, unit: Unit): string {
  if (unit.squad === null) return unitLabel(unit)
  if (unitAt(fight, unit.squad).copy <= 1) return unit.name
  const copies = squadMembers(fight, unit).map(({ copy }) => copy)
  const [first, last] = [Math.min(unit.copy, ...copies), Math.max(unit.copy, ...copies)]
  return first === last ? unitLabel(unit) : `${unit.name} ${first}–${last}`
}

/** The talents that a vehicle has from its driver. */
function driverPerks(fight: Fight, unit: Unit): Unit['perks'] | undefined {
  return unit.chassis === null ? undefined : findDriver(fight, unit)?.perks
}

export const maxHp = finalFigure(
  { kind: 'health', label: 'HP', printed: true },
  (fight: Fight, unit: Unit, parts?: Part[]) =>
    part(parts, 'own', unit.stats.hp) +
    part(parts, 'driver’s talents', driverPerks(fight, unit)?.vehicleHp ?? 0),
)

/** Only damage wrecks a vehicle: one that a Maintainer has left keeps its last point. */
export function currentHp(fight: Fight, unit: Unit): number {
  if (unit.state === 'down' || unit.state === 'dead') return 0
  return Math.max(1, maxHp(fight, unit) - unit.damage)
}

export const finalArmor = finalFigure(
  { kind: 'armor', label: 'Armor', printed: true },
  (fight: Fight, unit: Unit, parts?: Part[]) =>
    part(parts, 'armor', unit.stats.armor) +
    part(parts, 'driver’s talents', driverPerks(fight, unit)?.vehicleArmor ?? 0),
)
