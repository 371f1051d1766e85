/** An index of the areas under cover fire, so that a command need not search them all. Areas change only here. */
import type { Id } from '../../../fight/schema'
import { whilePlayed } from '../../../remember'
import type { Fight, Unit, Zone } from './state'

class Index {
  readonly byShooter = new Map<Id, Zone>()
  /** The areas that someone fires at, is in or is owed by, and some that they were. */
  readonly byUnit = new Map<Id, Zone[]>()
  /** Those that owe an attack, and some that did, the oldest last. */
  readonly owing: Zone[] = []
  /** Each area's place in the order in which they were laid. */
  private readonly places = new Map<Zone, number>()

  constructor(zones: readonly Zone[]) {
    for (const zone of zones) this.add(zone)
  }

  add(zone: Zone): void {
    this.byShooter.set(zone.unit, zone)
    this.places.set(zone, this.places.size)
    for (const id of new Set([zone.unit, ...zone.inside, ...zone.owed])) this.link(id, zone)
    if (zone.owed.length > 0) this.queue(zone)
  }

  queue(zone: Zone): void {
    const placeIn = (one: Zone) => this.places.get(one) ?? 0
    const older = this.owing.findIndex((other) => placeIn(other) <= placeIn(zone))
    this.owing.splice(older < 0 ? this.owing.length : older, 0, zone)
  }

  link(id: Id, zone: Zone): void {
    const known = this.byUnit.get(id)
    if (known) known.push(zone)
    else this.byUnit.set(id, [zone])
  }

  holds(zone: Zone): boolean {
    return this.byShooter.get(zone.unit) === zone
  }
}

const indexOf = whilePlayed(({ zones }: Fight) => new Index(zones))

export function addZone(fight: Fight, zone: Zone): void {
  indexOf(fight).add(zone)
  fight.zones.push(zone)
}

export function removeZone(fight: Fight, zone: Zone): void {
  indexOf(fight).byShooter.delete(zone.unit)
  fight.zones = fight.zones.toSpliced(fight.zones.indexOf(zone), 1)
}

export function putInside(fight: Fight, zone: Zone, target: Id): void {
  if (zone.inside.includes(target)) return
  if (!zonesAbout(fight, target).includes(zone)) indexOf(fight).link(target, zone)
  zone.inside.push(target)
}

/** Each person faces an area's fire once for each turn of it. */
export function owe(fight: Fight, zone: Zone, target: Id): void {
  if (zone.faced.includes(target)) return
  zone.faced.push(target)
  zone.owed.push(target)
  indexOf(fight).queue(zone)
}

export function findZone(fight: Fight, { id }: Unit): Zone | undefined {
  return fight.zones.length === 0 ? undefined : indexOf(fight).byShooter.get(id)
}

/** The areas that a combatant fires at, is in or is owed an attack by. */
export function zonesAbout(fight: Fight, id: Id): readonly Zone[] {
  if (fight.zones.length === 0) return []
  const index = indexOf(fight)
  const known = index.byUnit.get(id)
  if (!known) return []
  const concerns = (zone: Zone) =>
    index.holds(zone) && (zone.unit === id || zone.inside.includes(id) || zone.owed.includes(id))
  const zones = known.filter(concerns)
  index.byUnit.set(id, zones)
  return zones
}

/** The oldest cover fire that has an attack to roll. */
export function owingZone(fight: Fight): Zone | undefined {
  if (fight.zones.length === 0) return undefined
  const index = indexOf(fight)
  for (const { owing } = index; owing.length > 0; owing.pop()) {
    const zone = owing[owing.length - 1] as Zone
    if (zone.owed.length > 0 && index.holds(zone)) return zone
  }
  return undefined
}

/** The order stands still for an attack that is half done, or owed. */
export const isHeldUp = (fight: Fight) => fight.blow !== null || owingZone(fight) !== undefined
