/**
 * Who is to be told of what befalls someone else, and who has attacked whom. Each list is worked
 * out from the fight when it is first wanted, and then kept up for as long as that very object is
 * played on: one command at the table, or a whole fight in a forecast.
 */
import type { Id, Side } from '../../../encounter/schema'
import { idsOn } from '../../../kit/fight/indexes'
import { unitAt } from '../../../kit/fight/units'
import { asFound } from '../../../kit/remember'
import { isNamed } from '../sheet'
import type { Event } from './events'
import { isOut, stands, type Fight, type Unit } from './state'

interface Lists {
  onlookers: Record<Side, Map<Event, Id[]>>
  attackers: Map<Id, Id[]> | undefined
}

const kept = new WeakMap<Fight, Lists>()

function listsOf(fight: Fight): Lists {
  let lists = kept.get(fight)
  if (!lists) {
    lists = { onlookers: { party: new Map(), enemy: new Map() }, attackers: undefined }
    kept.set(fight, lists)
  }
  return lists
}

/** After a change by hand, which can make an onlooker of anyone. */
export function forgetOnlookers(fight: Fight): void {
  for (const lists of Object.values(listsOf(fight).onlookers)) lists.clear()
}

/** The victim's allies who see this, of those who keep AP and have not had it once and for all. */
export function onlookersOf(fight: Fight, victim: Unit, event: Event): Unit[] {
  const lists = listsOf(fight).onlookers[victim.side]
  const lacks = (unit: Unit) => isNamed(unit.sheet) && !isOut(unit) && !unit.had.includes(event)
  let ids = lists.get(event)
  if (!ids) {
    const found = asFound(fight)
    lists.set(event, (ids = idsOn(found, victim.side).filter((id) => lacks(unitAt(found, id)))))
  }
  if (ids.length === 0) return []
  const units = ids.map((id) => unitAt(fight, id)).filter(lacks)
  if (units.length < ids.length)
    lists.set(
      event,
      units.map(({ id }) => id),
    )
  return units.filter((unit) => unit.id !== victim.id && !unit.apart)
}

function addAttacker(attackers: Map<Id, Id[]>, attacker: Id, target: Id): void {
  const known = attackers.get(target)
  if (!known) attackers.set(target, [attacker])
  else if (!known.includes(attacker)) known.push(attacker)
}

function attackersIn(fight: Fight): Map<Id, Id[]> {
  const lists = listsOf(fight)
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
  const threats: Unit[] = []
  for (const attacker of attackersIn(fight).get(id) ?? []) {
    const foe = unitAt(fight, attacker)
    if (foe.side === side || !stands(foe)) continue
    if (foe.attacked.some((one) => one.unit === id && isRecent(fight, one))) threats.push(foe)
  }
  return threats.sort((one, other) => one.id - other.id)
}
