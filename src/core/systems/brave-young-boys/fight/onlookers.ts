/**
 * Who sees what happens to an ally, and who has attacked whom. Each list is made when it is first
 * needed and then kept up to date, so that a command does not search a large fight again and again.
 */
import type { Id, Side } from '../../../fight/schema'
import { unitAt, unitsAt } from '../../../fight/units'
import { asFound, whilePlayed } from '../../../remember'
import { isNamed } from '../sheet'
import type { Event } from './events'
import { isOut, stands, type Fight, type Unit } from './state'

interface Lists {
  onlookers: Record<Side, Map<Event, Id[]>>
  attackers: Map<Id, Id[]> | undefined
}

const keptLists = whilePlayed<Fight, Lists>(() => ({
  onlookers: { party: new Map(), enemy: new Map() },
  attackers: undefined,
}))

/** Call this after the GM changes anyone by hand, since the lists may then leave someone out. */
export function forgetOnlookers(fight: Fight): void {
  for (const lists of Object.values(keptLists(fight).onlookers)) lists.clear()
}

/** Whether this event can still raise its AP. Some events count only once in a fight. */
const heeds = (unit: Unit, event: Event) =>
  isNamed(unit.sheet) && !isOut(unit) && !unit.had.includes(event)

/** The victim's allies who see this and heed it. */
export function findOnlookers(fight: Fight, victim: Unit, event: Event): Unit[] {
  const lists = keptLists(fight).onlookers[victim.side]
  const ids =
    lists.get(event) ??
    asFound(fight)
      .units.filter((unit) => unit.side === victim.side && heeds(unit, event))
      .map(({ id }) => id)
  // Whoever has stopped heeding leaves the list, so a large fight is searched only once.
  const heeding = ids.filter((id) => heeds(unitAt(fight, id), event))
  lists.set(event, heeding)
  return unitsAt(fight, heeding).filter(({ id, apart }) => id !== victim.id && !apart)
}

function addAttacker(attackers: Map<Id, Id[]>, attacker: Id, target: Id): void {
  const known = attackers.get(target)
  if (!known) attackers.set(target, [attacker])
  else if (!known.includes(attacker)) known.push(attacker)
}

function attackersIn(fight: Fight): Map<Id, Id[]> {
  const lists = keptLists(fight)
  if (lists.attackers) return lists.attackers
  const attackers = (lists.attackers = new Map<Id, Id[]>())
  for (const { id, attacked } of asFound(fight).units)
    for (const { unit } of attacked) addAttacker(attackers, id, unit)
  return attackers
}

const isRecent = (fight: Fight, { round }: Unit['attacked'][number]) => round >= fight.round - 1

export function rememberAttack(fight: Fight, unit: Unit, { id }: Unit): void {
  const { round } = fight
  const latest = unit.attacked.at(-1)
  if (latest?.unit === id && latest.round === round) return
  if (latest?.unit !== id) addAttacker(attackersIn(fight), unit.id, id)
  unit.attacked = unit.attacked.filter((one) => one.unit !== id && isRecent(fight, one))
  unit.attacked.push({ unit: id, round })
}

/** The foes who have attacked it in this round or the last. */
export function threatsTo(fight: Fight, { id, side }: Unit): Unit[] {
  return unitsAt(fight, attackersIn(fight).get(id) ?? [])
    .filter((foe) => foe.side !== side && stands(foe))
    .filter(({ attacked }) => attacked.some((one) => one.unit === id && isRecent(fight, one)))
    .sort((one, other) => one.id - other.id)
}
