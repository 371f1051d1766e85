import { unitLabel } from '../../../fight/combatants'
import type { RuleContext } from '../../../fight/context'
import { unitGroup, unitsAt } from '../../../fight/units'
import { at } from '../../../lookup'
import { readExtras } from '../perks'
import { underFire, wound } from './harm'
import { checkBreak } from './points'
import { stands, type Fight, type Unit } from './state'

export const killstreakAt = (unit: Unit, index: number) =>
  at(readExtras(unit.sheet).killstreaks, index)

/** The positions of those that it has earned and not yet called in. */
export function readyKillstreaks(unit: Unit): number[] {
  return readExtras(unit.sheet).killstreaks.flatMap(({ kills }, index) =>
    unit.kills >= (kills ?? Infinity) && !unit.called.includes(index) ? index : [],
  )
}

/** A strike hits everyone in the target's group, with no roll, armor or save. */
export function callIn(
  fight: Fight,
  unit: Unit,
  index: number,
  target: Unit | undefined,
  ctx: RuleContext,
): void {
  const { name, text, strike } = killstreakAt(unit, index)
  if (!readyKillstreaks(unit).includes(index))
    ctx.log?.warn(`${unitLabel(unit)} does not have ${name} ready.`)
  if (!unit.called.includes(index)) unit.called.push(index)
  const detail = text === name ? undefined : text
  ctx.log?.cite('killstreaks', `${unitLabel(unit)} calls in ${name}`, detail)
  checkBreak(fight, unit, ctx)
  if (!target || strike === 0) return
  unit.attacks++
  for (const victim of unitsAt(fight, unitGroup(fight, target).members).filter(stands)) {
    underFire(fight, victim, true, ctx)
    wound(fight, unit, victim, strike, ctx)
  }
}
