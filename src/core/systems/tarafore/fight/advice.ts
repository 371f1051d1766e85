/** What stands between a combatant and a shot. The card offers it on Enter, and the forecast plays it. */
import { distanceBetween } from '../../../fight/battlefield/battlefield'
import { landChance } from '../chances'
import type { Gun } from '../guns'
import { settings } from '../rulings'
import { chosenTier } from '../tiers'
import type { Action } from './actions'
import { MELEE_YARDS } from './attack'
import { planShot } from './plan'
import { heldGun, loaded, type Fight, type Unit } from './state'

/** The chance that a shot lands now, or after taking this much aim. */
export function shotChance(fight: Fight, actor: Unit, gun: Gun, target: Unit, aim?: number) {
  const posture = aim === undefined ? actor : ({ aim, stance: 'marksmanship' } as const)
  const plan = planShot(fight, actor, gun, target, undefined, undefined, posture)
  return landChance(settings(fight.rules), plan)
}

/** Nothing, if they can shoot with some hope. */
export function beforeShooting(fight: Fight, actor: Unit, target: Unit): Action | undefined {
  const unit = actor.id
  const gun = heldGun(actor)
  const near = distanceBetween(fight, actor, target) <= MELEE_YARDS
  const closeIn: Action = near
    ? { type: 'club', unit, target: target.id }
    : { type: 'move', unit, target: target.id, away: false }
  if (!gun) return actor.sheet.weapons.length > 0 ? { type: 'draw', unit, slot: 0 } : closeIn
  if (loaded(fight, actor) === 0) return { type: 'reload', unit }
  if (shotChance(fight, actor, gun, target) > 0) return undefined
  const { mostAim } = chosenTier(fight.rules)
  const aimHelps = actor.aim < mostAim && shotChance(fight, actor, gun, target, mostAim) > 0
  return aimHelps ? { type: 'aim', unit } : closeIn
}
