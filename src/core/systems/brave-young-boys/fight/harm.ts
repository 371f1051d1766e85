import { unitLabel } from '../../../fight/combatants'
import { takeDamage } from '../../../fight/harm'
import type { RuleContext } from '../../../fight/context'
import { TRACK } from '../sheet'
import { checkBreak, raise, witness } from './points'
import { healthLeft, isOut, healthStep, type Fight, type Unit } from './state'

/** Raises AP for a step down the track, whether an attack or the GM's hand made it. */
export function noticeWounds(fight: Fight, unit: Unit, ctx: RuleContext): void {
  const before = unit.step
  const step = healthStep(unit)
  if (step !== before) unit.step = step
  if (before === null || step <= before || unit.presence !== 'present') return
  if (!isOut(unit)) return raise(fight, unit, 'wounded', ctx)
  checkBreak(fight, unit, ctx)
  witness(fight, unit, 'allyKilled', ctx)
}

export function wound(
  fight: Fight,
  source: Unit,
  target: Unit,
  damage: number,
  ctx: RuleContext,
): void {
  const before = healthLeft(target)
  target.step = healthStep(target)
  const lost = takeDamage(source, target, damage, before)
  if (lost === 0) return
  ctx.log?.say(
    `${unitLabel(target)}: health ${before} → ${before - lost}, ${TRACK[healthStep(target)]}`,
    undefined,
    [target.sheet.type === 'named' ? 'health' : 'mooks'],
  )
  noticeWounds(fight, target, ctx)
  if (!isOut(target) || target.side === source.side) return
  source.kills++
  raise(fight, source, 'kill', ctx)
}

/** The AP for being attacked, and for being hit. */
export function underFire(fight: Fight, target: Unit, hit: boolean, ctx: RuleContext): void {
  if (isOut(target)) return
  raise(fight, target, 'shotAt', ctx)
  if (hit) raise(fight, target, 'hit', ctx)
  witness(fight, target, 'allyShotAt', ctx)
  if (hit) witness(fight, target, 'allyHit', ctx)
}
