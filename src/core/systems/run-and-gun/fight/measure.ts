/** Works out an open attack's numbers from its rolls, its edits and the fight as it stands. */
import { at, missing } from '../../../lookup'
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

export function measure(fight: Fight, attack: Attack): void {
  const { shots, strikes } = attack
  const bare = attack.cause === 'fire' && fight.rules.fire === 'no-armor'
  // A protector takes dice from earlier strikes, so with one there the dice are settled last.
  const left = strikes.some(({ guard }) => guard !== null) ? strikes.map(() => 0) : undefined
  let index = 0
  for (const strike of strikes) {
    const target = unitAt(fight, strike.target)
    const { edits, guard } = strike
    if (strike.shot >= 0) {
      const shot = shots[strike.shot] ?? missing(shots, strike.shot)
      strike.bonus = attackBonus(fight, shot, target)
      strike.defence = edits?.defence ?? defenceAgainst(fight, shot, target)
      strike.hits = isRolled(shot) ? (edits?.hits ?? attackTotal(shot, strike) - strike.defence) : 0
    } else if (guard && left) {
      const taken =
        target.presence === 'present' ? Math.min(guard.quota, at(left, guard.source)) : 0
      left[guard.source] = at(left, guard.source) - taken
      strike.hits = Math.max(0, taken - guard.spared)
    }
    strike.armor = edits?.armor ?? (bare ? 0 : armorAgainst(fight, strike, target))
    const dice = target.presence === 'present' ? diceBeforeGuards(strike) : 0
    if (left) left[index++] = dice
    else setDice(strike, dice)
  }
  left?.forEach((dice, position) => setDice(at(strikes, position), dice))
  updateStage(fight, attack)
}

function stageOf(fight: Fight, attack: Attack): Attack['stage'] {
  for (const shot of attack.shots) if (!isRolled(shot)) return 'roll'
  for (const strike of attack.strikes) if (needsPayload(fight, attack, strike)) return 'payload'
  return 'apply'
}

export function updateStage(fight: Fight, attack: Attack): void {
  attack.stage = stageOf(fight, attack)
}

/** Strikes that land as one, and so meet armor once. */
export type Blow = [Strike, ...Strike[]]

export function blowsOf({ strikes, concentrated }: Attack): Blow[] {
  const blows: Blow[] = []
  let last: Blow | undefined
  // Most concentrated fire has one target, and then needs no index.
  let earlier: Map<number, Blow> | undefined
  for (const strike of strikes) {
    if (strike.dice === 0 || strike.delays) continue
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
