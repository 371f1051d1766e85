/** What stands between a combatant and a shot. The card offers it on Enter, and the forecast plays it. */
import { distanceBetween } from '../../../kit/fight/distances'
import { landChance } from '../chances'
import { settings } from '../rulings'
import { tierOf } from '../tiers'
import type { Action } from './actions'
import { MELEE_YARDS } from './attack'
import { planShot } from './plan'
import { gunOf, loaded, type Fight, type Unit } from './state'

/** Nothing, if they can shoot with some hope. */
export function beforeShooting(fight: Fight, actor: Unit, target: Unit): Action | undefined {
  const unit = actor.id
  const gun = gunOf(actor)
  const near = distanceBetween(fight, actor, target) <= MELEE_YARDS
  const closeIn: Action = near
    ? { type: 'club', unit, target: target.id }
    : { type: 'move', unit, target: target.id, away: false }
  if (!gun) return actor.sheet.weapons.length > 0 ? { type: 'draw', unit, slot: 0 } : closeIn
  if (loaded(fight, actor) === 0) return { type: 'reload', unit }
  const canHit = (shooter: Unit) =>
    landChance(settings(fight.rules), planShot(fight, shooter, gun, target)) > 0
  if (canHit(actor)) return undefined
  const { mostAim } = tierOf(fight.rules)
  const aimHelps = actor.aim < mostAim && canHit({ ...actor, aim: mostAim, stance: 'marksmanship' })
  return aimHelps ? { type: 'aim', unit } : closeIn
}
