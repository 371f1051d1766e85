import { unitLabel } from '../../../fight/combatants'
import { takeDamage } from '../../../fight/harm'
import type { Table } from '../../../fight/table'
import { unitAt } from '../../../fight/units'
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
  const lost = takeDamage(source, target, damage, healthLeft(target))
  if (lost === 0) return
  log?.say(
    `${unitLabel(target)}: health ${healthLeft(target) + lost} → ${healthLeft(target)}${isOut(target) ? ', out of the fight' : ''}`,
  )
  if (!isOut(target)) return
  source.kills++
  release(fight, target)
}
