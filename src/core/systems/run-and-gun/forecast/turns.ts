/** What someone does with a turn. Each call gives its next command. */
import { findEffect } from '../../../fight/effects'
import type { Casualties } from '../../../forecast/casualties'
import { CLOSE, INTIMATE, LONG } from '../bands'
import { canFire, IMPROVISED, isLoaded, sameChoice, weaponFor } from '../fight/attack/arms'
import { armorAgainst } from '../fight/attack/plan'
import { aimer } from '../fight/attack/targets'
import type { Command } from '../fight/commands'
import { coverBonus } from '../fight/defence/cover'
import { isStationary } from '../fight/defence/defence'
import { EFFECT } from '../fight/effects'
import { runTarget } from '../fight/movement/flight'
import { stepsAllowed } from '../fight/movement/movement'
import { isAloft, rangeTo } from '../fight/movement/range'
import { hasTurnLeft } from '../fight/rounds/order'
import type { Fight, Group, Turn, Unit } from '../fight/schema'
import {
  canAct,
  currentHp,
  findPilot,
  isFighting,
  isUp,
  outerBody,
  unitAt,
  unitGroup,
} from '../fight/units'
import { intimatePenalty } from '../sheet/weapons'
import type { Briefing, SidePolicy } from './briefing'
import { likelyDamage } from './estimate'
import type { Targeting } from './targeting'

export interface TurnContext {
  fight: Fight
  briefing: Briefing
  targeting: Targeting
  casualties: Casualties<Fight>
  policyFor(unit: Unit): SidePolicy
}

function mayMove(fight: Fight, unit: Unit, group: Group): boolean {
  if (unit.movedIn === fight.round || group.drop !== null) return false
  if ((group.fails !== null || group.flight !== null) && group.movedIn === fight.round) return false
  const body = outerBody(fight, unit)
  return body.pinned === 0 && findPilot(fight, body) === unit && !isStationary(fight, body)
}

/** Copies of one sheet who stand together charge together, so that their group stays whole. */
function fellowChargers(fight: Fight, unit: Unit, group: Group): number[] {
  if (unit.copy === 0 || unit.squad !== null || unit.ride !== null || group.fails) return []
  return group.members.filter((id) => {
    const other = unitAt(fight, id)
    if (other === unit || other.name !== unit.name || other.ride !== null || other.squad !== null)
      return false
    const isFresh = isUp(other) && other.attackedIn !== fight.round && mayMove(fight, other, group)
    return isFresh && other.perks.charger === unit.perks.charger
  })
}

/** A fire is worth a turn only if its next round is likely to drop whoever burns. */
function putOut(fight: Fight, unit: Unit): Command | undefined {
  const body = outerBody(fight, unit)
  const { fire } = body
  if (fire === null || unit.squad !== null || unit.movedIn === fight.round) return undefined
  const armor = fight.rules.fire === 'armor' ? armorAgainst(fight, fire, body) : 0
  return likelyDamage(fire.dice, fire.die, armor) >= currentHp(fight, body)
    ? { type: 'putOut', unit: unit.id, target: body.id }
    : undefined
}

/** A flyer stays in the sky while it has a gun that reaches the ground, and otherwise flies its pattern. */
function fly({ fight, briefing }: TurnContext, unit: Unit, group: Group): Command | undefined {
  const pilot = findPilot(fight, outerBody(fight, unit))
  if (!pilot || !canAct(fight, pilot) || !mayMove(fight, pilot, group)) return undefined
  if (pilot !== unit && !hasTurnLeft(fight, pilot)) return undefined
  const target = runTarget(fight, group)
  if (!target || isAloft(target)) return undefined
  const { arms } = briefing.loadouts.get(fight, pilot)
  if (!group.run && arms.some(({ choice }) => canFire(fight, pilot, choice, LONG))) return undefined
  // The pattern dives as low as the weapon in hand needs.
  const arm = arms.find(({ choice }) => canFire(fight, pilot, choice, INTIMATE))
  return arm && !sameChoice(arm.choice, aimer(fight, pilot).aim.weapon)
    ? { type: 'aim', unit: pilot.id, weapon: arm.choice }
    : { type: 'fly', unit: pilot.id }
}

/** Someone on foot takes the wheel of an idle vehicle in their group. */
function mount({ fight, briefing }: TurnContext, unit: Unit): Command | undefined {
  if (unit.chassis || unit.ride !== null || unit.squad !== null) return undefined
  for (const id of briefing.idle) {
    const vehicle = unitAt(fight, id)
    if (vehicle.group === unit.group && isUp(vehicle) && !findPilot(fight, vehicle))
      return { type: 'mount', unit: unit.id, vehicle: id, seat: 'driver' }
  }
  return undefined
}

function reload({ fight, casualties }: TurnContext, unit: Unit): Command | undefined {
  const item = unit.items.findIndex(({ use }) => use === 'ammo')
  if (item < 0) return undefined
  const holders = unit.ride === null ? [unit] : [unit, unitAt(fight, unit.ride)]
  const dry = holders.some((holder) =>
    holder.weapons.some((_, slot) => !isLoaded(fight, holder, slot)),
  )
  if (!dry) return undefined
  casualties.willRestore(holders)
  return { type: 'useItem', unit: unit.id, item, on: unit.id }
}

/** With no attack worth making: cover fire for an ally who is worse off and has none, or else cover. */
function bideTime({ fight, targeting }: TurnContext, unit: Unit, teamwork: boolean): Command {
  const body = outerBody(fight, unit)
  const gun = teamwork && unit.squad === null && weaponFor(fight, unit, CLOSE)
  const needsCover = (other: Unit) =>
    other.squad === null &&
    other.ride === null &&
    currentHp(fight, other) < currentHp(fight, body) &&
    !findEffect(other, EFFECT.coverFire)
  const ally = gun && gun.slot !== IMPROVISED && targeting.find(unit.side, needsCover)
  if (ally) return { type: 'coverFire', unit: unit.id, ally: ally.id }
  const canHide = !body.chassis && !unitGroup(fight, unit).drop && unit.movedIn !== fight.round
  return canHide && coverBonus(fight, unit) > 0
    ? { type: 'takeCover', unit: unit.id }
    : { type: 'endTurn' }
}

export function playTurn(context: TurnContext, first: Unit, turn: Turn): Command {
  const { fight, targeting } = context
  const policy = context.policyFor(first)
  let unit = first
  let shooters = 0
  for (const id of turn.actors) {
    const actor = unitAt(fight, id)
    if (!isFighting(actor) || actor.attackedIn === fight.round) continue
    if (shooters === 0) unit = actor
    shooters++
  }
  const group = unitGroup(fight, unit)
  const mayAttack = shooters > 0 && !findEffect(unit, EFFECT.noAttack)
  const free = mayMove(fight, unit, group)

  const chore =
    (mayAttack ? putOut(fight, unit) : undefined) ??
    (group.flight ? fly(context, unit, group) : undefined) ??
    (free ? mount(context, unit) : undefined) ??
    (policy.teamwork ? reload(context, unit) : undefined)
  if (chore) return chore
  if (unit.pinned > 0 && unit.movedIn !== fight.round) return { type: 'crawl', unit: unit.id }
  if (!mayAttack) return { type: 'endTurn' }

  const steps = free ? stepsAllowed(fight, unit, true) : 0
  const pick = targeting.pick(unit, shooters, steps, policy)
  if (!pick) return bideTime(context, unit, policy.teamwork)
  const { arm, target, short } = pick
  if (short > 0) {
    const along = fellowChargers(fight, unit, group)
    const bands = Math.min(short, steps)
    return { type: 'closeIn', unit: unit.id, group: target.group, steps: bands, along }
  }

  // A retreat draws a free attack, so only a Tactical Mover makes room for an awkward gun.
  const cramped =
    free &&
    unit.perks.tacticalMover > 0 &&
    unit.ride === null &&
    arm.weapon.range > INTIMATE &&
    intimatePenalty(arm.weapon) < 0 &&
    rangeTo(fight, unit, target) === INTIMATE
  return cramped && !group.flight
    ? { type: 'retreat', unit: unit.id, group: target.group }
    : targeting.attack(unit, pick)
}
