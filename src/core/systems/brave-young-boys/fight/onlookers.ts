/**
 * Who is to be told of what befalls someone else, and who has attacked whom. Each list is worked
 * out from the fight when it is first wanted, and then kept up.
 */
import type { Id, Side } from '../../../encounter/schema'
import { unitAt } from '../../../kit/fight/units'
import { asFound, whilePlayed } from '../../../remember'
import { isNamed } from '../sheet'
import type { Event } from './events'
import { isOut, stands, type Fight, type Unit } from './state'

interface Lists {
  onlookers: Record<Side, Map<Event, Id[]>>
  attackers: Map<Id, Id[]> | undefined
}

const listsOf = whilePlayed<Fight, Lists>(() => ({
  onlookers: { party: new Map(), enemy: new Map() },
  attackers: undefined,
}))

/** After a change by hand, which can make an onlooker of anyone. */
export function forgetOnlookers(fight: Fight): void {
  for (const lists of Object.values(listsOf(fight).onlookers)) lists.clear()
}

/** Whether it keeps AP, and has not had this event once and for all. */
const heeds = (unit: Unit, event: Event) =>
  isNamed(unit.sheet) && !isOut(unit) && !unit.had.includes(event)

const NO_ONE: readonly Unit[] = []

/** The victim's allies who see this and heed it. */
export function onlookersOf(fight: Fight, victim: Unit, event: Event): readonly Unit[] {
  const { party, enemy } = listsOf(fight).onlookers
  const lists = victim.side === 'party' ? party : enemy
  let ids = lists.get(event)
  if (!ids) {
    lists.set(event, (ids = []))
    for (const unit of asFound(fight).units)
      if (unit.side === victim.side && heeds(unit, event)) ids.push(unit.id)
  }
  if (ids.length === 0) return NO_ONE
  const onlookers: Unit[] = []
  let kept = 0
  for (const id of ids) {
    const unit = unitAt(fight, id)
    if (!heeds(unit, event)) continue
    ids[kept++] = id
    if (id !== victim.id && !unit.apart) onlookers.push(unit)
  }
  while (ids.length > kept) ids.pop()
  return onlookers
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
