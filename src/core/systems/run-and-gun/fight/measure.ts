/** Works out an open attack's numbers from its rolls, its edits and the fight as it stands. */
import { at, missing } from '../../../lookup'
import { defenceOf, PLAIN_THREAT, type Threat } from './defence'
import { armorAgainst, attackBonus, damageAfterArmor, diceForHits, firingOf } from './plan'
import type { Attack, Fight, Shot, Strike, Unit } from './schema'
import { hpOf, unitAt } from './units'

export function isRolled(shot: Shot): boolean {
  return shot.roll !== null && (shot.stationary !== 'some' || shot.face !== null)
}

export function attackTotal(shot: Shot, strike: Strike): number {
  return strike.edits?.attack ?? (shot.roll ?? 0) + strike.bonus
}

/** The least that a payload can be, where that is enough to drop its target and no more matters. */
function isSureKill(fight: Fight, attack: Attack, strike: Strike): boolean {
  if (attack.concentrated || strike.delays) return false
  const target = unitAt(fight, strike.target)
  return target.crew.length === 0 && strike.dice - strike.armor >= hpOf(fight, target)
}

export function needsPayload(fight: Fight, attack: Attack, strike: Strike): boolean {
  return (
    strike.dice > 0 &&
    strike.payload === null &&
    !strike.delays &&
    !isSureKill(fight, attack, strike)
  )
}

function setDice(strike: Strike, dice: number): void {
  if (strike.dice === dice) return
  strike.dice = dice
  strike.payload = null
}

/** The dice that a strike has before a protector takes any. */
export function diceBeforeGuards(strike: Strike): number {
  return strike.edits?.dice ?? diceForHits(strike.hits, strike.extra)
}

/** Whether one target has the same defence against both. Most of a volley's shots are alike. */
function isAlike(one: Threat, other: Threat): boolean {
  const plain = one.qualities.length === 0 && other.qualities.length === 0
  return plain && one.range === other.range
}

const isGuard = ({ guard }: Strike) => guard !== null

/** A protector takes dice from earlier strikes, so with one there the dice are settled last. */
function shareOutDice(fight: Fight, strikes: readonly Strike[]): void {
  const left: number[] = []
  for (const strike of strikes) {
    const { guard } = strike
    const present = unitAt(fight, strike.target).presence === 'present'
    if (guard) {
      const taken = present ? Math.min(guard.quota, at(left, guard.source)) : 0
      left[guard.source] = at(left, guard.source) - taken
      strike.hits = Math.max(0, taken - guard.spared)
    }
    left.push(present ? diceBeforeGuards(strike) : 0)
  }
  left.forEach((dice, position) => setDice(at(strikes, position), dice))
}

export function measure(fight: Fight, attack: Attack): void {
  const { shots, strikes } = attack
  const bare = attack.cause === 'fire' && fight.rules.fire === 'no-armor'
  const guarded = strikes.some(isGuard)
  let faced: Unit | undefined
  let last = PLAIN_THREAT
  let defence = 0
  for (let index = 0; index < strikes.length; index++) {
    const strike = strikes[index] as Strike
    const target = unitAt(fight, strike.target)
    const { edits } = strike
    if (strike.shot >= 0) {
      const shot = shots[strike.shot] ?? missing(shots, strike.shot)
      const firing = firingOf(fight, shot, target)
      if (target !== faced || !isAlike(firing, last)) defence = defenceOf(fight, target, firing)
      faced = target
      last = firing
      strike.bonus = attackBonus(fight, shot, target, undefined, firing)
      strike.defence = edits?.defence ?? defence
      strike.hits = isRolled(shot) ? (edits?.hits ?? attackTotal(shot, strike) - strike.defence) : 0
    }
    strike.armor = edits?.armor ?? (bare ? 0 : armorAgainst(fight, strike, target))
    if (!guarded) setDice(strike, target.presence === 'present' ? diceBeforeGuards(strike) : 0)
  }
  if (guarded) shareOutDice(fight, strikes)
  updateStage(fight, attack)
}

function stageOf(fight: Fight, attack: Attack): Attack['stage'] {
  const { shots, strikes } = attack
  if (!shots.every(isRolled)) return 'roll'
  for (let index = 0; index < strikes.length; index++)
    if (needsPayload(fight, attack, strikes[index] as Strike)) return 'payload'
  return 'apply'
}

export function updateStage(fight: Fight, attack: Attack): void {
  attack.stage = stageOf(fight, attack)
}

/** Strikes that land as one, and so meet armor once. */
export type Blow = [Strike, ...Strike[]]

const lands = ({ dice, delays }: Strike) => dice > 0 && !delays

export function blowsOf({ strikes, concentrated }: Attack): Blow[] {
  const only = strikes.length === 1 ? strikes[0] : undefined
  if (only) return lands(only) ? [[only]] : []
  const blows: Blow[] = []
  let last: Blow | undefined
  // Most concentrated fire has one target, and then needs no index.
  let earlier: Map<number, Blow> | undefined
  for (let index = 0; index < strikes.length; index++) {
    const strike = strikes[index] as Strike
    if (!lands(strike)) continue
    if (last && concentrated && last[0].target !== strike.target) {
      earlier ??= new Map()
      last = earlier.set(last[0].target, last).get(strike.target)
    }
    if (last && concentrated) last.push(strike)
    else blows.push((last = [strike]))
  }
  return blows
}

/** A payload that needed no roll counts as its least. */
const plusPayload = (sum: number, { payload, dice, friendPoints }: Strike) =>
  sum + (payload ?? dice) + friendPoints

export function payloadOf(blow: Blow): number {
  return blow.reduce(plusPayload, 0)
}

/** The strike whose armor figure counts: one that the GM has set, or else the lowest. */
export function armorSetter(blow: Blow): Strike {
  let best = blow[0]
  for (let index = 0; index < blow.length; index++) {
    const strike = blow[index] as Strike
    if (strike.edits?.armor !== undefined) return strike
    if (strike.armor < best.armor) best = strike
  }
  return best
}

const hasSetDamage = ({ edits }: Strike) => edits?.damage !== undefined

export function damageOf(blow: Blow): number {
  const set = blow.find(hasSetDamage)?.edits?.damage
  return set ?? damageAfterArmor(payloadOf(blow), armorSetter(blow).armor)
}
