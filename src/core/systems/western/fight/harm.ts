import { labelOf } from '../../../encounter/combatants'
import type { Table } from '../../../encounter/table'
import { unitAt } from '../../../kit/fight/units'
import { healthLeft, isOut, type Fight, type Unit } from './state'

export function release(fight: Fight, unit: Unit): void {
  if (unit.grappling === null) return
  unitAt(fight, unit.grappling).grappling = null
  unit.grappling = null
}

export function wound(
  fight: Fight,
  source: Unit,
  target: Unit,
  damage: number,
  { log }: Table,
): void {
  const before = healthLeft(target)
  const lost = Math.min(before, damage)
  if (lost === 0) return
  target.damage += lost
  target.taken += lost
  source.dealt += lost
  log?.say(
    `${labelOf(target)}: health ${before} → ${before - lost}${isOut(target) ? ', out of the fight' : ''}`,
  )
  if (!isOut(target)) return
  source.kills++
  release(fight, target)
}
