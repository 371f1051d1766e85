/** Getting into vehicles and out of them. What that costs is for each game to say. */
import type { Riding } from '../../definition/vehicles'
import { Refusal } from '../../refusal'
import { leaveGroup, moveInto, splitOff } from '../battlefield/groups'
import { unitLabel } from '../combatants'
import type { Combatant, Fight, Seat } from '../schema'
import type { RuleContext } from '../context'
import { unitGroup, unitAt, unitsAt } from '../units'
import { findDriver, withCrew } from './riders'
import { isSection } from './sections'

function whyNotBoard(game: Riding, fight: Fight, unit: Combatant, vehicle: Combatant, seat: Seat) {
  const [rider, ride] = [unitLabel(unit), unitLabel(vehicle)]
  if (!game.isVehicle?.(vehicle)) return `${ride} is not a vehicle.`
  if (withCrew(fight, unit).some(({ id }) => id === vehicle.id))
    return `${rider} cannot be inside itself.`
  if (game.isVehicle(unit) && seat !== 'passenger')
    return `${rider} is a vehicle, and can only be carried.`
  if (unit.side !== vehicle.side) return `${ride} belongs to the other side.`
  if (game.isOut(vehicle) || vehicle.presence !== unit.presence)
    return `${ride} is out of the fight.`
  return game.whyNotBoard?.(unit)
}

function unseat(game: Riding, fight: Fight, unit: Combatant): void {
  if (unit.ride === null) return
  const vehicle = unitAt(fight, unit.ride)
  vehicle.crew = vehicle.crew.filter((id) => id !== unit.id)
  unit.ride = null
  unit.seat = 'passenger'
  game.afterSeating?.(fight, unit)
}

/** Seats someone who is no section, such as a new crew. A driver who was there becomes a gunner. */
export function takeSeat(
  game: Riding,
  fight: Fight,
  unit: Combatant,
  vehicle: Combatant,
  seat: Seat,
): void {
  const reason = whyNotBoard(game, fight, unit, vehicle, seat)
  if (reason) throw new Refusal(reason)
  unseat(game, fight, unit)
  const ousted = seat === 'driver' ? findDriver(fight, vehicle) : undefined
  if (ousted) ousted.seat = 'gunner'
  moveInto(fight, [unit], unitGroup(fight, vehicle))
  unit.ride = vehicle.id
  unit.seat = seat
  vehicle.crew.push(unit.id)
  game.afterSeating?.(fight, unit)
}

/** Someone on the field gets in, or changes seats. */
export function board(
  game: Riding,
  fight: Fight,
  unit: Combatant,
  vehicle: Combatant,
  seat: Seat,
): void {
  if (isSection(fight, unit)) throw new Refusal(`${unitLabel(unit)} is part of a boss.`)
  takeSeat(game, fight, unit, vehicle, seat)
}

/** Puts someone on the ground, at their vehicle's distances. A thing of sections is a group by itself. */
export function getOut(game: Riding, fight: Fight, unit: Combatant): void {
  unseat(game, fight, unit)
  game.afterLeaving?.(fight, unit)
  const group = unitGroup(fight, unit)
  if (group.fails) splitOff(fight, [unit], group, { name: unitLabel(unit) })
}

/** Takes a combatant off the field. It keeps its place in the list, so that whatever names it stays sound. */
export function takeOffField(
  game: Riding,
  fight: Fight,
  unit: Combatant,
  { log }: RuleContext,
): void {
  for (const rider of unitsAt(fight, unit.crew)) getOut(game, fight, rider)
  unseat(game, fight, unit)
  leaveGroup(fight, unit)
  unit.presence = 'removed'
  const group = unitGroup(fight, unit)
  if (group.fails?.when === 'core' && group.fails.section === unit.id) {
    group.fails = { when: 'all' }
    log?.warn(`${group.name} has no core now, and fails when all its sections are destroyed.`)
  }
}
