import { currentActor } from '../../fight/actors'
import { distanceBetween } from '../../fight/battlefield/battlefield'
import { unitAt } from '../../fight/units'
import { harmMeasures } from '../../forecast/casualties'
import type { Foes } from '../../forecast/foes'
import type { SystemTactics } from '../../forecast/forecaster'
import { CANNOT_FIGHT, castAs } from '../../forecast/shapes'
import type { Command } from './engine'
import { beforeShooting, shotChance } from './fight/advice'
import { cannotShootBack, MELEE_YARDS } from './fight/attack'
import { areaAround, CASES, coverFireBonus, isExposed } from './fight/cover-fire'
import { planShot } from './fight/plan'
import { heldGun, isFolded, loaded, fireModes, type Fight, type Unit } from './fight/state'
import { isHeldUp, findZone } from './fight/zones'
import { gunFigures, type Gun } from './guns'
import { specialised } from './sheet'
import { chosenTier } from './tiers'
import { ARMORS, TOTAL } from './words'

/** About how much more margin each grade that cover absorbs asks for. */
const MARGIN_PER_GRADE = 2.5
const LONG_SHOT = 0.2
const NO_RULES = {}

const exposedAmong = (fight: Fight, actor: Unit, ids: readonly number[]) =>
  ids.filter((id) => isExposed(fight, actor, unitAt(fight, id))).length

/** Cover fire is worth its shots where it catches two or more, at little or no penalty. */
function coverFire(fight: Fight, actor: Unit, gun: Gun, target: Unit): Command | undefined {
  if (!actor.sheet.trained || !fireModes(fight, actor, gun).includes('auto')) return undefined
  const unit = actor.id
  const { feet, shots } = CASES[1]
  if (coverFireBonus(chosenTier(fight.rules), feet, Math.min(shots, loaded(fight, actor))) < -1)
    return undefined
  const zone = findZone(fight, actor)
  if (zone && exposedAmong(fight, actor, zone.inside) > 1) return { type: 'keepFiring', unit }
  return exposedAmong(fight, actor, areaAround(fight, target, feet)) > 1
    ? { type: 'coverFire', unit, target: target.id, feet, shots }
    : undefined
}

/** Aim costs a turn, so it has to more than double the chance. Leaving Gunfighting for Marksmanship often does. */
function takeAim(fight: Fight, actor: Unit, gun: Gun, target: Unit): Command | undefined {
  if (actor.aim >= chosenTier(fight.rules).mostAim) return undefined
  const now = shotChance(fight, actor, gun, target)
  const worthIt = now < 0.5 && shotChance(fight, actor, gun, target, actor.aim + 1) > 2 * now
  return worthIt && loaded(fight, actor) > 0 ? { type: 'aim', unit: actor.id } : undefined
}

/** What a careful fighter does in place of a plain shot. */
function tactic(fight: Fight, actor: Unit, gun: Gun, target: Unit): Command | undefined {
  const unit = actor.id
  if (isFolded(actor)) return { type: 'stock', unit }
  const bursts =
    chosenTier(fight.rules).burstBonus > 0 && fireModes(fight, actor, gun).includes('burst')
  if (bursts && actor.mode !== 'burst')
    return { type: 'set', unit, what: 'burst', to: { mode: 'burst' }, minor: true }
  return coverFire(fight, actor, gun, target) ?? takeAim(fight, actor, gun, target)
}

/** The careless leave cover and close in, rather than trade long shots. */
function rush(fight: Fight, actor: Unit, gun: Gun, target: Unit): Command | undefined {
  const far = distanceBetween(fight, actor, target) > MELEE_YARDS
  return far && shotChance(fight, actor, gun, target) < LONG_SHOT
    ? { type: 'move', unit: actor.id, target: target.id, away: false }
    : undefined
}

function next(fight: Fight, foes: Foes<Fight>): Command {
  if (isHeldUp(fight)) return { type: 'coverFireAttack' }
  const actor = currentActor(fight)
  if (!actor) return { type: 'nextRound' }
  const unit = actor.id
  if (cannotShootBack(fight, actor)) {
    const [cover, concealment] = [actor.cover, actor.concealment].map((one) =>
      Math.min(one, TOTAL - 1),
    )
    return { type: 'set', unit, what: 'leans out', to: { cover, concealment } }
  }
  const policy = foes.policyFor(actor)
  const gun = heldGun(actor)
  const worth = (foe: Unit) => {
    if (!gun) return 0
    const plan = planShot(fight, actor, gun, foe)
    const margin = plan.total - plan.difficulty - plan.absorbs * MARGIN_PER_GRADE
    return margin + (plan.wound - foe.sheet.strength) / 2
  }
  const target = foes.choose(actor, worth)
  if (!target) return { type: 'skip', unit }
  const chosen = gun && (policy === 'careless' ? rush : tactic)(fight, actor, gun, target)
  return (
    chosen ?? beforeShooting(fight, actor, target) ?? { type: 'shoot', unit, target: target.id }
  )
}

export const tactics: SystemTactics<Fight, Command, Unit['sheet']> = {
  players:
    () =>
    ({ fight, foes }) => ({
      react: () => (fight.blow ? { type: 'test' } : undefined),
      next: () => next(fight, foes),
    }),
  measures: harmMeasures('Wound steps'),
  cast(sheet) {
    const [gun] = sheet.weapons
    if (!gun) return CANNOT_FIGHT
    const figures = gunFigures(gun, NO_RULES)
    const skill = specialised(sheet, figures.skill)
    const grade = skill <= 10 ? 'mook' : skill <= 13 ? 'regular' : 'elite'
    return castAs(
      grade,
      2 * skill + figures.rating + sheet.strength + 3 * ARMORS.indexOf(sheet.armor),
    )
  },
}
