/** Exact odds of an attack as the table has planned it. Nothing here changes the fight. */
import { Budget, withinFrame } from '../../../dice/budget'
import { chanceAtLeast, constant, map, mix, ofRoll } from '../../../dice/distribution'
import { rollFromPools } from '../../../dice/notation'
import { at, groupBy } from '../../../lookup'
import { listBlows, measure } from '../fight/attack/measure'
import { joinHeldDice } from '../fight/attack/set-aside'
import type { Attack, Fight, Strike } from '../fight/schema'
import { currentHp, isUp, unitAt } from '../fight/units'
import { blowTotal, NOTHING, plus, times, type Alike, type Total } from './blows'
import { payloadDice, sortIntoKinds } from './strike'

export type DamageOdds = ReturnType<typeof targetOdds>
export type TargetOdds = Omit<DamageOdds, 'damage'>

/** What it costs to look at one strike, in a budget's steps. */
const STRIKE_STEPS = 300

/** A copy of the attack with its numbers filled in, and the held dice that would join it. */
function measured(fight: Fight, planned: Attack): Attack {
  const attack = { ...planned, strikes: planned.strikes.map((strike) => ({ ...strike })) }
  if (attack.cause === 'turn') joinHeldDice({ ...fight }, attack)
  measure(fight, attack)
  return attack
}

/** All the damage to one target, once its die is settled and so the strikes are independent. */
function damageTotal(attack: Attack, strikes: Alike[], enough: number, budget: Budget): Total {
  // Delayed dice come due together, and so land as one.
  const later = strikes.filter(({ strike }) => strike.delays)
  let total = later.length > 0 ? blowTotal(later, enough, budget) : NOTHING
  const ifAllHit = new Map(strikes.map((alike) => [{ ...alike.strike, dice: 1 }, alike]))
  for (const blow of listBlows({ ...attack, strikes: [...ifAllHit.keys()] })) {
    const joined = blow.map((strike) => ifAllHit.get(strike) as Alike)
    const first = at(joined, 0)
    const damage = attack.concentrated
      ? blowTotal(joined, enough, budget)
      : times(blowTotal([{ ...first, count: 1 }], enough, budget), first.count, enough, budget)
    total = plus(total, damage, enough, budget)
  }
  return total
}

function chanceOfAnyHit(strikes: Alike[]): number {
  const shots = strikes.filter(({ strike }) => strike.shot >= 0)
  let hit = 0
  for (const { dice, count } of shots.length > 0 ? shots : strikes) {
    const one = chanceAtLeast(dice, 1)
    hit += (1 - hit) * (count === 1 ? one : 1 - (1 - one) ** count)
  }
  return hit
}

function targetOdds(
  fight: Fight,
  attack: Attack,
  strikes: Strike[],
  whole: boolean,
  budget: Budget,
) {
  const target = unitAt(fight, at(strikes, 0).target)
  const hp = Math.max(1, currentHp(fight, target))
  const kinds = sortIntoKinds(fight, attack, strikes, budget)
  const faces = at(kinds, 0).defences.length
  // Shots at one target share its one die, so each face is a case of its own. A lone strike
  // shares it with nothing, and takes all the faces at once.
  const die = ofRoll(rollFromPools({ count: 1, sides: faces }), budget)
  const settings =
    strikes.length === 1 ? [die] : Array.from({ length: faces }, (_, index) => constant(index + 1))

  let hits = 0
  let mean = 0
  const cases = settings.map((setting) => {
    const alike = kinds.map(({ strike, count, defences }) => {
      const defence = map(setting, (face) => at(defences, face - 1), budget)
      return { strike, count, dice: payloadDice(fight, attack, strike, defence, budget) }
    })
    const total = damageTotal(attack, alike, whole ? Infinity : hp, budget)
    hits += chanceOfAnyHit(alike)
    mean += total.mean
    return [1 / settings.length, total.chances] as const
  })
  const damage = mix(cases, budget)
  return {
    target: target.id,
    /** The chance that at least one shot hits. */
    hitChance: hits / settings.length,
    harmChance: chanceAtLeast(damage, 1),
    /** Not capped by the HP that the target has left, and without later Fire. */
    meanDamage: mean / settings.length,
    dropChance: isUp(target) ? chanceAtLeast(damage, hp) : 0,
    damage,
  }
}

/** The odds against each target. Unless `whole`, damage stops at the target's HP. It may refuse. */
export function attackOdds(fight: Fight, planned: Attack, budget = new Budget(), whole = true) {
  budget.spend(planned.strikes.length * STRIKE_STEPS)
  const attack = measured(fight, planned)
  const byTarget = groupBy(attack.strikes, ({ target }) => target)
  return byTarget.map((strikes) => targetOdds(fight, attack, strikes, whole, budget))
}

/** The figures for each target, which cost far less than the whole distribution. */
export function briefOdds(fight: Fight, attack: Attack, budget = new Budget()): TargetOdds[] {
  return attackOdds(fight, attack, budget, false).map(({ damage, ...figures }) => figures)
}

/**
 * `briefOdds` for a screen: nothing, where the attack is too large to work out between frames.
 * `sharers` is how many such calls one frame may hold.
 */
export function quickOdds(fight: Fight, attack: Attack, sharers = 1): TargetOdds[] | undefined {
  return withinFrame((budget) => briefOdds(fight, attack, budget), sharers)
}
