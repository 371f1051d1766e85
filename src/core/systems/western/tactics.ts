import { currentActor } from '../../fight/actors'
import type { Foes } from '../../forecast/foes'
import type { SystemTactics } from '../../forecast/forecaster'
import { CANNOT_FIGHT, castAs } from '../../forecast/shapes'
import type { Command } from './engine'
import { beforeShooting } from './fight/advice'
import { planShot, reaches, type Shot } from './fight/shot'
import { actionsLeft, heldGun, healthLeft, shotsLeft, type Fight, type Unit } from './fight/state'
import { gunPool, maxHealth } from './sheet'

const meanSuccesses = (shot: Shot) => (shot.dice * (11 - shot.target)) / 10 - shot.lost

function next(fight: Fight, foes: Foes<Fight>): Command {
  const actor = currentActor(fight)
  if (!actor) return { type: 'nextRound' }
  const unit = actor.id
  const policy = foes.policyFor(actor)
  const gun = heldGun(actor)
  const worth = (foe: Unit) => {
    if (!gun || !reaches(fight, actor, gun, foe)) return -Infinity
    const mean = meanSuccesses(planShot(fight, actor, gun, foe))
    return mean > 0 ? mean / healthLeft(foe) : mean
  }
  const target = foes.choose(actor, worth)
  if (!target) return { type: 'endTurn' }
  const first = beforeShooting(fight, actor, target)
  if (first || !gun) return first ?? { type: 'endTurn' }

  // The careful keep a cover die by reloading or hunkering with the last of three actions.
  if (policy !== 'careless' && actor.inCover && actor.exposed === 2 && actionsLeft(actor) === 1)
    return { type: shotsLeft(fight, actor) < 2 ? 'reload' : 'hunker', unit }
  const shot = planShot(fight, actor, gun, target)
  return shot.count <= shot.lost
    ? { type: 'aim', unit }
    : { type: 'shoot', unit, target: target.id }
}

export const tactics: SystemTactics<Fight, Command, Unit['sheet']> = {
  players:
    () =>
    ({ fight, foes }) => ({ next: () => next(fight, foes) }),
  cast(sheet) {
    if (sheet.weapons.length === 0) return CANNOT_FIGHT
    const dice = Math.max(...sheet.weapons.map((gun) => gunPool(sheet, gun)))
    const grade = dice <= 2 ? 'mook' : dice <= 5 ? 'regular' : 'elite'
    return castAs(grade, dice * maxHealth(sheet))
  },
}
