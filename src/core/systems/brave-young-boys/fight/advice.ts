/** The plain next action. The card offers it on Enter, and the forecast and a volley play it. */
import { visibleFoes } from '../../../fight/actors'
import { CLOSE } from '../ranges'
import { isGun, type Weapon } from '../weapons'
import type { Action } from './actions'
import { canHarm, planAttack, planSwing, reaches, newSwing, type Plan } from './attack'
import { threatsTo } from './onlookers'
import { currentPass, FREE_PASS } from './order'
import * as state from './state'
import type { Fight, Unit } from './state'

/** Near enough to the mean damage to compare two attacks by. */
export function roughDamage(plan: Plan): number {
  if (!canHarm(plan)) return 0
  const chance = (plan.sides - plan.target + 1) / plan.sides
  return Math.max(chance / 2, plan.count * chance - plan.lost) * plan.multiplier
}

/** The gun in hand, unless the knife would do better. */
export function armFor(fight: Fight, actor: Unit, target: Unit): Weapon {
  const gun = state.gunInHand(actor)
  const knife = state.carriedKnife(actor)
  if (!gun) return knife
  if (actor.broken === 'tactical' || !reaches(fight, actor, knife, target)) return gun
  const worth = (arm: Weapon) => roughDamage(planAttack(fight, actor, arm, target))
  return worth(knife) > (state.isEmpty(actor) ? 0 : worth(gun)) ? knife : gun
}

/** Whether it could do harm out of cover, aimed if that helps. */
function couldHarm(fight: Fight, actor: Unit, arm: Weapon, target: Unit): boolean {
  const stance = { aiming: arm.aimed > arm.unaimed, cover: 0 }
  return canHarm(planSwing(fight, newSwing(fight, actor, arm, stance), target))
}

const isWorthATry = (fight: Fight, actor: Unit, target: Unit) =>
  couldHarm(fight, actor, state.carriedKnife(actor), target) ||
  actor.sheet.weapons.some((arm) => isGun(arm) && couldHarm(fight, actor, arm, target))

function towardsMoving({ id: unit, cover, aiming }: Unit, target: Unit, away: boolean): Action {
  if (cover > 0) return { type: 'cover', unit, bonus: 0 }
  return aiming ? { type: 'aim', unit, on: false } : { type: 'move', unit, target: target.id, away }
}

function towardsAttacking(fight: Fight, actor: Unit, target: Unit): Action | undefined {
  const unit = actor.id
  const arm = armFor(fight, actor, target)
  const serves = (one: Weapon) =>
    reaches(fight, actor, one, target) && couldHarm(fight, actor, one, target)
  const ready = reaches(fight, actor, arm, target) && canHarm(planAttack(fight, actor, arm, target))
  if (ready || serves(arm)) {
    if (isGun(arm) && state.isEmpty(actor)) return { type: 'reload', unit }
    if (ready) return { type: 'attack', unit, target: target.id, knife: !isGun(arm) }
    const on = arm.aimed > arm.unaimed
    if (isGun(arm) && actor.aiming !== on) return { type: 'aim', unit, on }
    return { type: 'cover', unit, bonus: 0 }
  }
  const slot = actor.sheet.weapons.findIndex((one) => isGun(one) && serves(one))
  if (slot >= 0 && slot !== actor.held) return { type: 'switch', unit, slot }
  if (!isWorthATry(fight, actor, target)) return undefined
  if (state.bracketTo(fight, actor, target) > CLOSE) return towardsMoving(actor, target, false)
  if (actor.cover > 0) return { type: 'cover', unit, bonus: 0 }
  return { type: 'attack', unit, target: target.id, knife: true }
}

/** The foes whom an actor considers. They are listed only if needed, since a fight may be large. */
type InView = () => readonly Unit[]

function cower(fight: Fight, actor: Unit, inView: InView): Action | undefined {
  const close = inView().find((foe) => state.bracketTo(fight, actor, foe) === CLOSE)
  if (close) return towardsMoving(actor, close, true)
  const { MOST_COVER: bonus } = state
  return actor.cover < bonus ? { type: 'cover', unit: actor.id, bonus } : undefined
}

/** With no threat left: into cover, aim, and shoot at what can be reached from there. */
function digIn(fight: Fight, actor: Unit, target: Unit): Action | undefined {
  const unit = actor.id
  if (actor.cover === 0) return { type: 'cover', unit, bonus: 1 }
  if (!actor.aiming) return { type: 'aim', unit, on: true }
  const next = towardsAttacking(fight, actor, target)
  return next?.type === 'cover' || next?.type === 'aim' ? undefined : next
}

function fightOn(fight: Fight, actor: Unit, target: Unit, inView: InView): Action | undefined {
  const next = towardsAttacking(fight, actor, target)
  if (next) return next
  const other = inView().find((foe) => isWorthATry(fight, actor, foe))
  return other && towardsAttacking(fight, actor, other)
}

/** It is aimed at another foe where this one cannot be harmed at all. */
export function advise(
  fight: Fight,
  actor: Unit,
  target: Unit,
  inView: InView = () => visibleFoes(state.JUDGE, fight, actor),
): Action {
  const next =
    actor.broken === 'cowardice'
      ? cower(fight, actor, inView)
      : actor.broken === 'tactical' && threatsTo(fight, actor).length === 0
        ? digIn(fight, actor, target)
        : fightOn(fight, actor, target, inView)
  const allowed = currentPass(fight) !== FREE_PASS || next?.type === 'move'
  return next && allowed ? next : { type: 'skip', unit: actor.id }
}
