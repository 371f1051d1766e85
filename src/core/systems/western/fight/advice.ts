/** What stands between a combatant and a shot. The card offers it on Enter, and the forecast plays it. */
import { distanceBetween } from '../../../fight/battlefield/battlefield'
import { GRAPPLE_REACH } from '../ranges'
import type { Action } from './actions'
import { reaches } from './shot'
import { heldGun, isJammed, shotsLeft, type Fight, type Unit } from './state'

/** Nothing, if they can shoot. */
export function beforeShooting(fight: Fight, actor: Unit, target: Unit): Action | undefined {
  const unit = actor.id
  if (actor.grappling !== null) return { type: 'grapple', unit, target: actor.grappling }
  const gun = heldGun(actor)
  if (!gun && actor.lost !== null) return { type: 'pickUp', unit }
  if (!gun || !reaches(fight, actor, gun, target)) {
    const slot = actor.sheet.weapons.findIndex(
      (other, index) => index !== actor.lost && reaches(fight, actor, other, target),
    )
    if (slot >= 0) return { type: 'draw', unit, slot }
    if (distanceBetween(fight, actor, target) <= GRAPPLE_REACH)
      return { type: 'grapple', unit, target: target.id }
    return actor.prone
      ? { type: 'stand', unit }
      : { type: 'move', unit, target: target.id, away: false, actions: 1 }
  }
  if (isJammed(actor)) return { type: 'clearJam', unit }
  if (shotsLeft(fight, actor) === 0) return { type: 'reload', unit }
  return actor.prone && actor.inCover ? { type: 'stand', unit } : undefined
}
