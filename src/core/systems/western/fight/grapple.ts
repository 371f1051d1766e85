import { distanceBetween } from '../../../fight/battlefield/battlefield'
import { unitLabel } from '../../../fight/combatants'
import { thrownText, throwPool, type SuccessPool } from '../../../fight/success-pool'
import type { RuleContext } from '../../../fight/context'
import { unitAt } from '../../../fight/units'
import { Refusal } from '../../../refusal'
import { GRAPPLE_REACH } from '../ranges'
import { grapplePool } from '../sheet'
import { heldGun, isOut, release, wound, type Fight, type Rule, type Unit } from './state'

const SUCCESS = 6
const HURTING_MARGIN = 3

export function grappleDice(fight: Fight, unit: Unit): SuccessPool {
  return { count: grapplePool(unit.sheet, fight.rules), sides: 10, target: SUCCESS }
}

export const winsGrapple = (margin: number) => margin > 0

/** What a margin of successes does to the other. Once two are `locked`, any win hurts. */
export const grappleDamage = (margin: number, locked: boolean) =>
  margin >= (locked ? 1 : HURTING_MARGIN) ? 1 : 0

function takeHold(fight: Fight, unit: Unit, target: Unit, { log }: RuleContext): void {
  const gun = heldGun(target)
  if (gun) {
    target.lost = target.held
    target.held = null
    target.aim = 0
    log?.say(`${unitLabel(target)} loses the ${gun.name}`)
  }
  release(fight, unit)
  release(fight, target)
  if (isOut(unit) || isOut(target)) return
  unit.grappling = target.id
  target.grappling = unit.id
}

export const grapple: Rule<'grapple'> = (fight, unit, action, ctx) => {
  const { log } = ctx
  const target = unitAt(fight, action.target)
  if (unit.id === target.id) throw new Refusal('It takes two to grapple.')
  const locked = unit.grappling === target.id
  if (!locked && distanceBetween(fight, unit, target) > GRAPPLE_REACH)
    log?.warn(`${unitLabel(target)} is not at close quarters.`)
  const mine = throwPool(ctx, grappleDice(fight, unit), action.mine)
  const theirs = throwPool(ctx, grappleDice(fight, target), action.theirs)
  const margin = mine.successes - theirs.successes
  const escapes = locked && action.escape === true && winsGrapple(margin)
  log?.say(
    `${unitLabel(unit)} grapples with ${unitLabel(target)} and ${escapes ? 'breaks free' : winsGrapple(margin) ? 'wins' : winsGrapple(-margin) ? 'loses' : 'ties'}`,
    `${thrownText(mine)}, against ${thrownText(theirs)}.`,
    ['grapple', 'holds'],
  )
  unit.attacks++
  unit.target = target.id
  if (escapes) return release(fight, unit)
  if (!locked && winsGrapple(margin)) takeHold(fight, unit, target, ctx)
  wound(fight, unit, target, grappleDamage(margin, locked), ctx)
  wound(fight, target, unit, grappleDamage(-margin, locked), ctx)
}
