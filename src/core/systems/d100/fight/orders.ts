/** What each combatant is told to do, and what they would do if told nothing. */
import { currentTarget } from '../../../fight/actors'
import { unitName } from '../../../fight/combatants'
import { unitAt, unitGroup, unitsAt } from '../../../fight/units'
import { obstacleTo } from './plan'
import {
  ammoLeft,
  isOut,
  isStanding,
  meleeWeapon,
  weaponAt,
  type Fight,
  type Order,
  type Unit,
} from './state'

export function newOrder(unit: Unit, act: Order['act'], target = unit.target ?? unit.id): Order {
  return { act, target, slot: unit.held, auto: unit.auto }
}

const isExposed = (unit: Unit) => isStanding(unit) && !unit.hidden && unit.cover !== 'full'

/** A foe in melee comes first, and one in full cover last. */
export function usualTarget(fight: Fight, unit: Unit): Unit | undefined {
  const foe = unit.foes.find((id) => id === unit.target) ?? unit.foes[0]
  if (foe !== undefined) return unitAt(fight, foe)
  const target = currentTarget({ isOut }, fight, unit)
  if (!target || target.id === unit.target) return target
  // All fire at once, so those with no target yet spread over the nearest group.
  const exposed = unitsAt(fight, unitGroup(fight, target).members).filter(isExposed)
  if (exposed.length > 0) return exposed[unit.id % exposed.length]
  return fight.units.find((foe) => foe.side !== unit.side && isExposed(foe)) ?? target
}

/** A thrown explosive cannot be reloaded, so the next weapon takes its place. */
function usableSlot(fight: Fight, unit: Unit, wanted: number | null): number | null {
  const usable = (slot: number | null) =>
    weaponAt(unit, slot).type !== 'thrown' || ammoLeft(fight, unit, slot) > 0
  return usable(wanted) ? wanted : ([...unit.sheet.weapons.keys()].find(usable) ?? null)
}

/** An attack on the target, or what has to come before one. */
export function advise(
  fight: Fight,
  unit: Unit,
  target = usualTarget(fight, unit),
  wanted = unit.held,
  auto = unit.auto,
): Order {
  if (!target) return newOrder(unit, 'hold')
  const slot = usableSlot(fight, unit, wanted)
  const order = (act: Order['act']): Order => ({ act, target: target.id, slot, auto })
  if (unit.foes.length > 0) return order('melee')
  if (ammoLeft(fight, unit, slot) === 0) return order('reload')
  const weapon = weaponAt(unit, slot)
  const bar = obstacleTo(fight, unit, target, weapon)
  if (bar === 'range') return order('close')
  // Up close, there is a way around any cover.
  if (bar === 'cover')
    return order(obstacleTo(fight, unit, target, meleeWeapon(unit)) ? 'close' : 'melee')
  return order(weapon.type === 'melee' ? 'melee' : 'attack')
}

/** Last round's order again. One that is done with, or has lost its target, gives way to advice. */
export function repeated(fight: Fight, unit: Unit): Order {
  const last = unit.order
  const stands =
    last?.act === 'hold' || (last?.act === 'retreat' && isStanding(unitAt(fight, last.target)))
  return last && stands && unit.foes.length === 0
    ? newOrder(unit, last.act, last.target)
    : advise(fight, unit)
}

export function orderText(fight: Fight, unit: Unit, { act, target, slot, auto }: Order): string {
  const whom = unitName(fight, target)
  const weapon = weaponAt(unit, slot)
  const fire = auto && weapon.auto !== 'none' ? 'Full-auto' : 'Fire'
  return {
    attack: `${weapon.type === 'thrown' ? 'Throw' : fire} at ${whom}`,
    melee: `Melee with ${whom}`,
    close: `Close in on ${whom}`,
    retreat: `Back off from ${whom}`,
    reload: 'Reload',
    cover: 'Take cover',
    hold: 'Hold',
  }[act]
}
