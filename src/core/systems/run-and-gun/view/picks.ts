import type { Id } from '../../../encounter/schema'
import type { Fight, Group, Unit } from '../fight/schema'
import { groupOf, isUp, membersOf, pilotOf, unitAt } from '../fight/units'
import { pick, type Flow } from './types'

/** Asks for a group by the badge of any of its rows. */
export function pickGroup(
  fight: Fight,
  prompt: string,
  groups: readonly Group[],
  next: (group: Id) => Flow,
  note?: (group: Group) => string,
): Flow {
  const leaders = groups.flatMap((group) => membersOf(fight, group).find(isUp) ?? [])
  return pick(prompt, leaders, (unit) => next(unitAt(fight, unit).group), {
    anyone: true,
    note: note && ((unit) => note(groupOf(fight, unitAt(fight, unit)))),
  })
}

/** The person meant by a row: a vehicle's badge stands for its driver. */
export function personAt(fight: Fight, id: Id): Unit {
  const unit = unitAt(fight, id)
  return pilotOf(fight, unit) ?? unit
}
