/** Rolling an attack, up to the hit that waits for its tests. */
import { distanceBetween } from '../../../fight/battlefield/battlefield'
import { unitLabel } from '../../../fight/combatants'
import { citedRulings, partsText, type Part } from '../../../fight/parts'
import { rollStep } from '../../../fight/roll-step'
import type { RuleContext } from '../../../fight/context'
import { unitAt } from '../../../fight/units'
import { at } from '../../../lookup'
import { Refusal } from '../../../refusal'
import { plain, signed } from '../../../words'
import { gunFigures, type Gun } from '../guns'
import { settings } from '../rulings'
import { specialised } from '../sheet'
import { chosenTier } from '../tiers'
import { MODES, TOTAL } from '../words'
import { testBlow } from './harm'
import { attackRoll, blowRatings, COVER_RATINGS, isGunfighting, lands } from './plan'
import { newWorking, outcomeText, planClub, planShot } from './plan'
import type { Plan, Working } from './plan'
import { coverAgainst } from './sight'
import { fireMode, fireModes, heldGun, isOut } from './state'
import { LEAST_AUTO_SHOTS, loaded, shotsFor, spend } from './state'
import type { Fight, Rule, Unit } from './state'
import { owingZone } from './zones'

export const MELEE_YARDS = 3

export const cannotShootBack = (fight: Fight, unit: Unit) =>
  unit.cover === TOTAL || (unit.concealment === TOTAL && !chosenTier(fight.rules).opposed)

export function shotWarnings(fight: Fight, unit: Unit, gun: Gun, target: Unit): string[] {
  const tier = chosenTier(fight.rules)
  const { range } = gunFigures(gun, fight.rules)
  const yards = distanceBetween(fight, unit, target)
  const mode = fireMode(fight, unit, gun)
  const [shots, left] = [shotsFor(unit, mode), loaded(fight, unit)]
  const close = isGunfighting(tier, unit, yards)
  const rating = tier.opposed && target.cover > 0 ? at(COVER_RATINGS, target.cover) : Infinity
  const [who, whom] = [unitLabel(unit), unitLabel(target)]
  return [
    left < shots && (left === 0 ? `${gun.name} is empty.` : `${gun.name} has only ${left} left.`),
    !fireModes(fight, unit, gun).includes(mode) &&
      `${who} has no ${MODES[mode].toLowerCase()} with the ${gun.name}.`,
    mode === 'auto' &&
      shots < LEAST_AUTO_SHOTS &&
      !unit.sheet.trained &&
      `Without training, full-auto takes at least ${LEAST_AUTO_SHOTS} shots.`,
    coverAgainst(fight, gun, target) === TOTAL && `${whom} is in total cover, and cannot be hit.`,
    cannotShootBack(fight, unit) && `${who} is wholly hidden, and cannot shoot from there.`,
    rating < specialised(target.sheet, 'dodge') && `${whom}’s cover is worse than their Dodge.`,
    !tier.opposed && yards > range && `That is past the ${gun.name}’s range of ${range} yd.`,
    close && unit.aim > 0 && 'Aim counts only for Marksmanship.',
    close && yards > 1 && yards <= MELEE_YARDS && `${whom} is near enough to try a parry.`,
    target.side === unit.side && `${whom} is on the same side.`,
    isOut(target) && `${whom} is already out.`,
  ].filter((warning) => warning !== false)
}

/** A part as it is stored, where nothing may be undefined. */
const stored = (parts: readonly Part[] = []) =>
  parts.map(({ label, value, ruling }) => (ruling ? { label, value, ruling } : { label, value }))

function roll(
  fight: Fight,
  unit: Unit,
  target: Unit,
  verb: string,
  planned: (working?: Working) => Plan,
  typed: number | undefined,
  ctx: RuleContext,
): void {
  testBlow(fight, ctx)
  const house = settings(fight.rules)
  const working = ctx.log && newWorking()
  const plan = planned(working)
  const { roll: dice, outcome: grade } = rollStep(ctx, attackRoll(house, plan), typed)
  if (working)
    ctx.log?.say(
      `${unitLabel(unit)}${verb} ${unitLabel(target)}: ${outcomeText(house, plan, dice)}`,
      `${partsText(working.total)}, dice ${signed(dice)} = ${plain(plan.total + dice)}, against ${partsText(working.difficulty)}: margin ${plain(plan.total + dice - plan.difficulty)}.`,
      ['grades', ...citedRulings([...working.total, ...working.difficulty])],
    )
  unit.attacks++
  unit.bonus = 0
  unit.harder = 0
  target.aim = 0
  if (!lands(plan, grade)) return
  const { stun, wound } = blowRatings(house, plan, grade, working)
  const parts = { stun: stored(working?.stun), wound: stored(working?.wound) }
  fight.blow = { source: unit.id, target: target.id, grade, test: 'stun', stun, wound, parts }
}

export function gunInHand(unit: Unit): Gun {
  const gun = heldGun(unit)
  if (gun) return gun
  throw new Refusal(`${unitLabel(unit)} has no weapon in hand.`)
}

export const shoot: Rule<'shoot'> = (fight, unit, action, ctx) => {
  const target = unitAt(fight, action.target)
  const gun = gunInHand(unit)
  ctx.log?.warn(...shotWarnings(fight, unit, gun, target))
  const planned = (working?: Working) => planShot(fight, unit, gun, target, undefined, working)
  roll(fight, unit, target, ' shoots at', planned, action.roll, ctx)
  spend(fight, unit, shotsFor(unit, fireMode(fight, unit, gun)))
  unit.target = target.id
}

export const club: Rule<'club'> = (fight, unit, action, ctx) => {
  const target = unitAt(fight, action.target)
  if (distanceBetween(fight, unit, target) > MELEE_YARDS)
    ctx.log?.warn(`${unitLabel(target)} is more than ${MELEE_YARDS} yd away.`)
  const planned = (working?: Working) => planClub(fight, unit, target, action.base, working)
  roll(fight, unit, target, ' strikes at', planned, action.roll, ctx)
  unit.target = target.id
}

/** The next attack that cover fire owes. Its shots are paid for already. */
export function attackWithCoverFire(
  fight: Fight,
  typed: number | undefined,
  ctx: RuleContext,
): void {
  const zone = owingZone(fight)
  if (!zone) return
  const [unit, target] = [unitAt(fight, zone.unit), unitAt(fight, at(zone.owed, 0))]
  const planned = (working?: Working) =>
    planShot(fight, unit, gunInHand(unit), target, zone, working)
  roll(fight, unit, target, '’s cover fire attacks', planned, typed, ctx)
  zone.owed.shift()
  if (zone.owed.length === 0 && fight.current === unit.turn) unit.dazed = false
}
