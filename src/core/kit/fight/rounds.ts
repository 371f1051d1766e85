import { endEffectsWithRound } from '../../encounter/effects'
import type { Table } from '../../encounter/table'
import { at } from '../../lookup'
import type { Fight, Group, Unit } from '../game'

export function waitingIn(fight: Fight, group: Group): Unit[] {
  return group.members
    .map((id) => at(fight.units, id))
    .filter(({ presence }) => presence === 'waiting')
}

export function bringIn(fight: Fight, group: Group, { log }: Table): Unit[] {
  const arrivals = waitingIn(fight, group)
  for (const unit of arrivals) unit.presence = 'present'
  if (arrivals.length > 0) log?.say(`Reinforcements arrive: ${group.name}`)
  return arrivals
}

/** Ends what lasted for the round, counts the next, and brings in whoever is due. The order is the system's. */
export function beginRound(fight: Fight, table: Table): void {
  for (const unit of fight.units) endEffectsWithRound(fight, unit)
  fight.round++
  table.log?.heading(`Round ${fight.round}`)
  for (const group of fight.groups) if (group.arrives === fight.round) bringIn(fight, group, table)
}
