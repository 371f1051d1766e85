import { endEffectsWithRound } from '../../encounter/effects'
import type { Table } from '../../encounter/table'
import { setOrder } from '../../encounter/turns'
import type { Fight, Group, Unit } from '../game'
import { unitAt } from './units'

/** Whether any of a group have yet to arrive. */
export function isWaiting(fight: Fight, { members }: Group): boolean {
  return members.some((id) => unitAt(fight, id).presence === 'waiting')
}

export function bringIn(fight: Fight, group: Group, { log }: Table): Unit[] {
  const arrivals = group.members
    .map((id) => unitAt(fight, id))
    .filter(({ presence }) => presence === 'waiting')
  for (const unit of arrivals) unit.presence = 'present'
  if (arrivals.length > 0) log?.say(`Reinforcements arrive: ${group.name}`)
  return arrivals
}

/** Fixes the round's order, in which each who acts has one turn. */
export function giveTurns<U extends Unit, F extends Fight<U>>(
  fight: F & Fight<U>,
  acts: (unit: U) => boolean,
  turnFor: (unit: U, id: number) => F['turns'][number],
): void {
  const turns: F['turns'][number][] = []
  for (const unit of fight.units) if (acts(unit)) turns.push(turnFor(unit, turns.length))
  setOrder(fight, turns)
}

/** Ends what lasted for the round, counts the next, and brings in whoever is due. The order is the system's. */
export function beginRound(fight: Fight, table: Table): void {
  for (const unit of fight.units) if (unit.effects.length > 0) endEffectsWithRound(fight, unit)
  fight.round++
  table.log?.heading(`Round ${fight.round}`)
  for (const group of fight.groups) if (group.arrives === fight.round) bringIn(fight, group, table)
}
