/** What must agree between the parts of every fight, beyond each id being in range. */
import type { ZodObject } from 'zod'
import type { PreparedFight } from '../campaign/schema'
import type { Riding } from '../definition/vehicles'
import { LIMITS } from '../limits'
import { at, firstFault } from '../lookup'
import { quoted, withCommas } from '../words'
import { called, ruleCheck } from './reference-check'
import type { Fight, Combatant } from './schema'
import { unitAt } from './units'

/** Says what is wrong in a fight whose ids are all in range. */
export type Check<F extends Fight = Fight> = (fight: F) => string | undefined

/** Where each item leads to at most one other: an item from each circle that they form. */
export function oneOfEachCircle<T>(items: readonly T[], next: (item: T) => T | undefined): T[] {
  const reachedFrom = new Map<T, T>()
  const found: T[] = []
  for (const start of items) {
    if (reachedFrom.has(start)) continue
    let item: T | undefined = start
    for (; item !== undefined && !reachedFrom.has(item); item = next(item))
      reachedFrom.set(item, start)
    if (item !== undefined && reachedFrom.get(item) === start) found.push(item)
  }
  return found
}

const misplaced = (list: readonly { id: number }[]) => list.findIndex(({ id }, at) => id !== at)

const positions: Check = ({ units, groups, turns }) => {
  const [unit, group] = [units[misplaced(units)], groups[misplaced(groups)]]
  if (unit) return `${called(unit)} is out of place in the list of combatants`
  if (group) return `the group ${quoted(group.name)} is out of place in the list of groups`
  return misplaced(turns) < 0 ? undefined : 'a turn is out of place in the list of turns'
}

const size: Check = ({ units }) =>
  units.filter(({ presence }) => presence !== 'removed').length > LIMITS.combatants
    ? `it has more than ${withCommas(LIMITS.combatants)} combatants`
    : undefined

const membership: Check = ({ units, groups }) => {
  const listed = new Set(groups.flatMap(({ members }) => members))
  return (
    firstFault(groups, ({ id, name, members }) => {
      const stranger = members.map((member) => at(units, member)).find(({ group }) => group !== id)
      return stranger && `the group ${quoted(name)} lists ${called(stranger)}, who is in another`
    }) ??
    firstFault(units, (unit) => {
      const { name, side } = at(groups, unit.group)
      if (side !== unit.side) return `${called(unit)} is in the other side’s group ${quoted(name)}`
      const isLost = unit.presence !== 'removed' && !listed.has(unit.id)
      return isLost && `${called(unit)} is missing from the group ${quoted(name)}`
    })
  )
}

const circles: Check = (fight) => {
  const vehicleAround = ({ ride }: Combatant) => (ride === null ? undefined : unitAt(fight, ride))
  const [unit] = oneOfEachCircle(fight.units, vehicleAround)
  const vehicle = unit && vehicleAround(unit)
  if (!vehicle) return undefined
  return vehicle === unit
    ? `${called(unit)} rides in itself`
    : `${called(unit)} and ${called(vehicle)} are inside each other`
}

const seats =
  (game: Pick<Riding, 'isVehicle'>): Check =>
  (fight) =>
    firstFault(fight.units, (unit) => {
      const stranger = unit.crew.map((id) => unitAt(fight, id)).find(({ ride }) => ride !== unit.id)
      if (stranger) return `the crew of ${called(unit)} lists ${called(stranger)}, who is not in it`
      if (unit.ride === null) return undefined
      const vehicle = unitAt(fight, unit.ride)
      const rides = (but: string) => `${called(unit)} rides in ${called(vehicle)}, ${but}`
      if (!game.isVehicle?.(vehicle)) return rides('which is no vehicle')
      if (!vehicle.crew.includes(unit.id)) return rides('but is missing from its crew')
      return vehicle.group !== unit.group && rides('which is in another group')
    })

const cores: Check = ({ units, groups }) =>
  firstFault(groups, ({ id, name, fails }) => {
    if (fails?.when !== 'core') return undefined
    const core = units[fails.section]
    const isSection = core?.group === id && core.ride === null
    return !isSection && `the core of ${quoted(name)} is not one of its sections`
  })

const turnOrder: Check = ({ turns, order, passed }) => {
  if (order.length !== turns.length) return 'the order leaves out a turn'
  if (passed > order.length) return 'the round has gone past the end of its order'
  return turns.some(({ actors }) => actors.length === 0) ? 'a turn belongs to no one' : undefined
}

const anchoring: Check = ({ units }) =>
  firstFault(units, (unit) => {
    const isAdrift = unit.effects.some(
      ({ ends }) => ends.at.startsWith('turn-') && !at(units, ends.unit).anchors.includes(unit.id),
    )
    return isAdrift && `an effect on ${called(unit)} is not tied to the turn that ends it`
  })

/** Results are carried over for each who set out, so one listed twice would be hurt twice. */
const outset: Check<PreparedFight> = ({ outset }) => {
  const members = outset?.party.map(({ member }) => member) ?? []
  return new Set(members).size < members.length ? 'a party member is in it twice' : undefined
}

/** A system's `references`: the rules in its schema, what every fight needs, and its own checks. */
export function referenceCheck<F extends Fight>(
  schema: ZodObject,
  own: readonly Check<F>[],
  game: Pick<Riding, 'isVehicle'>,
): Check {
  const checks = [
    size,
    positions,
    ruleCheck(schema),
    membership,
    turnOrder,
    anchoring,
    outset,
    circles,
    seats(game),
    cores,
    ...own,
  ]
  // The fight has passed this system's schema.
  return (fight) => firstFault(checks, (check) => check(fight as F))
}
