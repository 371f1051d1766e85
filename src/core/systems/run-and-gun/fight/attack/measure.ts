/** Works out an open attack's numbers from its rolls, its edits and the fight as it stands. */
import { at } from '../../../../lookup'
import { finalDefence } from '../defence/defence'
import type { Attack, Fight, Shot, Strike } from '../schema'
import { currentHp, unitAt } from '../units'
import { armorAgainst, attackBonus, damageAfterArmor, planFiring } from './plan'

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
  return target.crew.length === 0 && strike.dice - strike.armor >= currentHp(fight, target)
}

export function needsPayload(fight: Fight, attack: Attack, strike: Strike): boolean {
  const isUnrolled = strike.dice > 0 && strike.payload === null && !strike.delays
  return isUnrolled && !isSureKill(fight, attack, strike)
}

function setDice(strike: Strike, dice: number): void {
  if (strike.dice === dice) return
  strike.dice = dice
  strike.payload = null
}

/** The dice that a strike has before a protector takes any. */
export function diceBeforeGuards(strike: Strike): number {
  return strike.edits?.dice ?? (strike.hits > 0 ? strike.hits + strike.extra : 0)
}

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
  const guarded = strikes.some(({ guard }) => guard !== null)
  for (const strike of strikes) {
    const target = unitAt(fight, strike.target)
    const { edits } = strike
    if (strike.shot >= 0) {
      const shot = at(shots, strike.shot)
      const firing = planFiring(fight, shot, target)
      strike.bonus = attackBonus(fight, shot, target, undefined, firing)
      strike.defence = edits?.defence ?? finalDefence(fight, target, undefined, firing)
      strike.hits = isRolled(shot) ? (edits?.hits ?? attackTotal(shot, strike) - strike.defence) : 0
    }
    strike.armor = edits?.armor ?? (bare ? 0 : armorAgainst(fight, strike, target))
    if (!guarded) setDice(strike, target.presence === 'present' ? diceBeforeGuards(strike) : 0)
  }
  if (guarded) shareOutDice(fight, strikes)
  updateStage(fight, attack)
}

export function updateStage(fight: Fight, attack: Attack): void {
  if (!attack.shots.every(isRolled)) attack.stage = 'roll'
  else if (attack.strikes.some((one) => needsPayload(fight, attack, one))) attack.stage = 'payload'
  else attack.stage = 'apply'
}

/** Strikes that land as one, and so meet armor once. */
export type Blow = [Strike, ...Strike[]]

/** Concentrated fire is one blow for each target. Otherwise each strike is a blow. */
export function listBlows({ strikes, concentrated }: Attack): Blow[] {
  const blows: Blow[] = []
  const byTarget = concentrated ? new Map<number, Blow>() : undefined
  for (const strike of strikes) {
    if (strike.dice === 0 || strike.delays) continue
    const joined = byTarget?.get(strike.target)
    if (joined) joined.push(strike)
    else {
      const blow: Blow = [strike]
      byTarget?.set(strike.target, blow)
      blows.push(blow)
    }
  }
  return blows
}

/** A payload that needed no roll counts as its least. */
export function payloadTotal(blow: Blow): number {
  return blow.reduce(
    (sum, { payload, dice, friendPoints }) => sum + (payload ?? dice) + friendPoints,
    0,
  )
}

/** The strike whose armor figure counts: one that the GM has set, or else the lowest. */
export function armorSetter(blow: Blow): Strike {
  return (
    blow.find(({ edits }) => edits?.armor !== undefined) ??
    blow.reduce((lowest, strike) => (strike.armor < lowest.armor ? strike : lowest))
  )
}

export function damageDealt(blow: Blow): number {
  const set = blow.find(({ edits }) => edits?.damage !== undefined)?.edits?.damage
  return set ?? damageAfterArmor(payloadTotal(blow), armorSetter(blow).armor)
}
