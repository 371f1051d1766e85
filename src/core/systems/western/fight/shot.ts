/** One shot. The table, the odds and the forecast all read the same plan. */
import { distanceBetween } from '../../../fight/battlefield/battlefield'
import { bandIndex } from '../../../fight/battlefield/scale'
import { unitLabel } from '../../../fight/combatants'
import { citedRulings, part, partsText, type Part } from '../../../fight/parts'
import { thrownText, throwPool, type Thrown } from '../../../fight/success-pool'
import { unitAt } from '../../../fight/units'
import { spendShots } from '../../../fight/weapons'
import { at } from '../../../lookup'
import { Refusal } from '../../../refusal'
import {
  damageMap,
  mappedDamage,
  successesLostAt,
  targetOfGun,
  weaponReach,
  type Gun,
} from '../guns'
import { SCALE } from '../ranges'
import { settings } from '../rulings'
import {
  coverDice,
  heldGun,
  isJammed,
  isOut,
  shotDice,
  shotsLeft,
  wound,
  type Fight,
  type Rule,
  type Unit,
} from './state'

const CALLED_DICE = 2

export type Shot = ReturnType<typeof planShot>

export type Working = Record<'pool' | 'lost', Part[]>

export function planShot(fight: Fight, unit: Unit, gun: Gun, target: Unit, working?: Working) {
  const reading = settings(fight.rules).cover
  const cover = coverDice(fight, target)
  const band = bandIndex(SCALE, distanceBetween(fight, unit, target))
  const own =
    shotDice(fight, unit, working?.pool, gun) +
    part(working?.pool, 'aim', unit.aim, 'aim') +
    part(working?.pool, 'called shot', unit.called ? -CALLED_DICE : 0)
  const dice = own + part(working?.pool, 'cover', reading === 'successes' ? 0 : -cover, 'cover')
  return {
    /** The pool before it is floored at no dice. */
    dice,
    count: Math.max(0, dice),
    sides: 10,
    target: targetOfGun(gun, fight.rules),
    /** Successes that come off the roll. */
    lost:
      part(working?.lost, at(SCALE.bands, band).label, successesLostAt(gun, band), 'range') +
      part(working?.lost, 'cover', reading === 'successes' ? cover : 0, 'cover'),
    /** The cover dice that it uses up. */
    wears: reading === 'budget' ? Math.min(cover, Math.max(0, own)) : 0,
    called: unit.called,
    map: damageMap(gun, fight.rules),
  }
}

export const isHit = (shot: Shot, successes: number) => successes > shot.lost

export function damageDealt(shot: Shot, successes: number): number {
  if (!isHit(shot, successes)) return 0
  return shot.called ? 1 : mappedDamage(shot.map, successes - shot.lost)
}

export function outcomeText(shot: Shot, successes: number): string {
  if (!isHit(shot, successes)) return 'a miss'
  return `${damageDealt(shot, successes)} damage${shot.called ? ', and incapacitated' : ''}`
}

export function reaches(fight: Fight, unit: Unit, gun: Gun, target: Unit): boolean {
  return bandIndex(SCALE, distanceBetween(fight, unit, target)) <= weaponReach(gun)
}

export function outOfRange(gun: Gun): string {
  return `${gun.name} reaches no farther than ${at(SCALE.bands, weaponReach(gun)).label} range.`
}

export function shotWarnings(fight: Fight, unit: Unit, gun: Gun, target: Unit): string[] {
  return [
    isJammed(unit) && `${gun.name} is jammed.`,
    shotsLeft(fight, unit) === 0 && `${gun.name} is empty.`,
    unit.prone && unit.inCover && 'No one can shoot while prone behind cover.',
    unit.grappling !== null && `${unitLabel(unit)} is in a grapple.`,
    !reaches(fight, unit, gun, target) && outOfRange(gun),
    target.side === unit.side && `${unitLabel(target)} is on the same side.`,
    isOut(target) && `${unitLabel(target)} is already out.`,
  ].filter((warning) => warning !== false)
}

function jams(fight: Fight, { successes, faces }: Thrown): boolean {
  const { jams: reading, jamFace } = settings(fight.rules)
  if (reading === 'off' || successes > 0 || !faces) return false
  return faces.filter((face) => face <= jamFace).length * 2 > faces.length
}

export const shoot: Rule<'shoot'> = (fight, unit, action, ctx) => {
  const { log } = ctx
  const target = unitAt(fight, action.target)
  const gun = heldGun(unit)
  const slot = unit.held
  if (!gun || slot === null) throw new Refusal(`${unitLabel(unit)} has no gun in hand.`)
  const working: Working | undefined = log && { pool: [], lost: [] }
  const shot = planShot(fight, unit, gun, target, working)
  log?.warn(...shotWarnings(fight, unit, gun, target))
  const thrown = throwPool(ctx, shot, action.roll)
  if (log && working) {
    const lost = shot.lost > 0 ? ` Successes lost: ${partsText(working.lost)}.` : ''
    log.say(
      `${unitLabel(unit)} shoots at ${unitLabel(target)}: ${outcomeText(shot, thrown.successes)}`,
      `${gun.name}, ${shot.count}d10 at ${shot.target}+ (${partsText(working.pool)}). ${thrownText(thrown)}.${lost}`,
      ['guns', ...citedRulings([...working.pool, ...working.lost])],
    )
  }
  if (shotsLeft(fight, unit) > 0) spendShots(unit, 1)
  unit.attacks++
  unit.target = target.id
  unit.aim = 0
  unit.bonus = 0
  unit.called = false
  target.coverSpent += shot.wears
  if (jams(fight, thrown) && !isJammed(unit)) {
    unit.jammed.push(slot)
    log?.cite('jams', `${unitLabel(unit)}’s ${gun.name} jams`)
  }
  if (shot.called && isHit(shot, thrown.successes)) target.incapacitated = true
  wound(fight, unit, target, damageDealt(shot, thrown.successes), ctx)
}
