import { unitLabel } from '../../../fight/combatants'
import type { Table } from '../../../fight/table'
import { unitAt, unitGroup } from '../../../fight/units'
import { at } from '../../../lookup'
import { readExtras } from '../perks'
import { underFire, wound } from './harm'
import { checkBreak } from './points'
import { stands, type Fight, type Unit } from './state'

export const killstreakAt = (unit: Unit, index: number) =>
  at(readExtras(unit.sheet).killstreaks, index)

/** The positions of those that it has earned and not yet called in. */
export function readyKillstreaks(unit: Unit): number[] {
  const ready: number[] = []
  readExtras(unit.sheet).killstreaks.forEach(({ kills }, index) => {
    if (unit.kills >= (kills ?? Infinity) && !unit.called.includes(index)) ready.push(index)
  })
  return ready
}

/** A strike hits everyone in the target's group, with no roll, armor or save. */
export function callIn(
  fight: Fight,
  unit: Unit,
  index: number,
  target: Unit | undefined,
  table: Table,
): void {
  const { name, text, strike } = killstreakAt(unit, index)
  if (!readyKillstreaks(unit).includes(index))
    table.log?.warn(`${unitLabel(unit)} does not have ${name} ready.`)
  if (!unit.called.includes(index)) unit.called.push(index)
  table.log?.cite(
    'killstreaks',
    `${unitLabel(unit)} calls in ${name}`,
    text === name ? undefined : text,
  )
  checkBreak(fight, unit, table)
  if (!target || strike === 0) return
  unit.attacks++
  for (const id of unitGroup(fight, target).members) {
    const victim = unitAt(fight, id)
    if (!stands(victim)) continue
    underFire(fight, victim, true, table)
    wound(fight, unit, victim, strike, table)
  }
}
