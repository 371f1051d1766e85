import { unitLabel } from '../../../fight/combatants'
import { takeDamage } from '../../../fight/harm'
import type { Table } from '../../../fight/table'
import { TRACK } from '../sheet'
import { checkBreak, raise, witness } from './points'
import { healthLeft, isOut, healthStep, type Fight, type Unit } from './state'

/** Raises AP for a step down the track, whether an attack or the GM's hand made it. */
export function noticeWounds(fight: Fight, unit: Unit, table: Table): void {
  const before = unit.step
  const step = healthStep(unit)
  if (step !== before) unit.step = step
  if (before === null || step <= before || unit.presence !== 'present') return
  if (!isOut(unit)) return raise(fight, unit, 'wounded', table)
  checkBreak(fight, unit, table)
  witness(fight, unit, 'allyKilled', table)
}

export function wound(
  fight: Fight,
  source: Unit,
  target: Unit,
  damage: number,
  table: Table,
): void {
  const before = healthLeft(target)
  target.step = healthStep(target)
  const lost = takeDamage(source, target, damage, before)
  if (lost === 0) return
  table.log?.say(
    `${unitLabel(target)}: health ${before} → ${before - lost}, ${TRACK[healthStep(target)]}`,
    undefined,
    [target.sheet.type === 'named' ? 'health' : 'mooks'],
  )
  noticeWounds(fight, target, table)
  if (!isOut(target) || target.side === source.side) return
  source.kills++
  raise(fight, source, 'kill', table)
}

/** The AP for being attacked, and for being hit. */
export function underFire(fight: Fight, target: Unit, hit: boolean, table: Table): void {
  if (isOut(target)) return
  raise(fight, target, 'shotAt', table)
  if (hit) raise(fight, target, 'hit', table)
  witness(fight, target, 'allyShotAt', table)
  if (hit) witness(fight, target, 'allyHit', table)
}
