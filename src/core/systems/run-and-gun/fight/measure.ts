/** Works out an open attack's numbers from its rolls, its edits and the fight as it stands. */
import { at } from '../../../lookup'
import { armorAgainst, attackBonus, damageAfterArmor, defenceAgainst, diceForHits } from './plan'
import type { Attack, Fight, Shot, Strike } from './schema'
import { hpOf, unitAt } from './units'

export function isRolled(shot: Shot): boolean {
  return shot.roll !== null && (shot.stationary !== 'some' || shot.face !== null)
}

export function attackTotal(shot: Shot, strike: Strike): number {
  return strike.edits?.attack ?? (shot.roll ?? 0) + strike.bonus
}

/** The least that a payload can be, where that is enough to drop its target and no more matters. */
export function isSureKill(fight: Fight, attack: Attack, strike: Strike): boolean {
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

export function measure(fight: Fight, attack: Attack): void {
  const { shots, strikes } = attack
  const left: number[] = []
  for (const strike of strikes) {
    const target = unitAt(fight, strike.target)
    if (strike.shot >= 0) {
      const shot = at(shots, strike.shot)
      strike.bonus = attackBonus(fight, shot, target)
      strike.defence = strike.edits?.defence ?? defenceAgainst(fight, shot, target)
      strike.hits = isRolled(shot)
        ? (strike.edits?.hits ?? attackTotal(shot, strike) - strike.defence)
        : 0
    } else if (strike.guard) {
      const { source, quota, spared } = strike.guard
      const taken = target.presence === 'present' ? Math.min(quota, at(left, source)) : 0
      left[source] = at(left, source) - taken
      strike.hits = Math.max(0, taken - spared)
    }
    left.push(target.presence === 'present' ? diceBeforeGuards(strike) : 0)
    const bare = attack.cause === 'fire' && fight.rules.fire === 'no-armor'
    strike.armor = strike.edits?.armor ?? (bare ? 0 : armorAgainst(fight, strike, target))
  }
  for (let index = 0; index < strikes.length; index++) setDice(at(strikes, index), at(left, index))
  updateStage(fight, attack)
}

export function updateStage(fight: Fight, attack: Attack): void {
  if (!attack.shots.every(isRolled)) attack.stage = 'roll'
  else
    attack.stage = attack.strikes.some((strike) => needsPayload(fight, attack, strike))
      ? 'payload'
      : 'apply'
}

/** Strikes that land as one, and so meet armor once. */
export type Blow = [Strike, ...Strike[]]

export function blowsOf(attack: Attack): Blow[] {
  const blows: Blow[] = []
  const byTarget = attack.concentrated ? new Map<number, Blow>() : undefined
  for (const strike of attack.strikes) {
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
export function payloadOf(blow: Blow): number {
  let total = 0
  for (const strike of blow) total += (strike.payload ?? strike.dice) + strike.friendPoints
  return total
}

/** The strike whose armor figure counts: one that the GM has set, or else the lowest. */
export function armorSetter(blow: Blow): Strike {
  let best = blow[0]
  for (const strike of blow) {
    if (strike.edits?.armor !== undefined) return strike
    if (strike.armor < best.armor) best = strike
  }
  return best
}

export function damageOf(blow: Blow): number {
  for (const { edits } of blow) if (edits?.damage !== undefined) return edits.damage
  return damageAfterArmor(payloadOf(blow), armorSetter(blow).armor)
}
