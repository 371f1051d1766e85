/** The exact odds of one attack, by the table's own steps. */
import { chanceAtLeast, constant, map, mix, type Distribution } from '../../dice/distribution'
import { successOdds, type SuccessPool } from '../../fight/success-pool'
import { damageOdds } from '../../odds/damage'
import { afterAttack, afterRoll, netSuccesses, type Outcome, type Plan } from './fight/attack'
import { healthLeft, dicePool, type Fight, type Unit } from './fight/state'

export function attackOdds(fight: Fight, plan: Plan, target: Unit) {
  // Many damage rolls lead to the same save, which is then worked out once.
  const known = new Map<string, Distribution>()

  function rolled(pool: SuccessPool, after: (successes: number) => Outcome): Distribution {
    const { min, chances } = successOdds(pool)
    return mix(Array.from(chances, (chance, index) => [chance, damage(after(min + index))]))
  }

  function damage(outcome: Outcome): Distribution {
    if (outcome === null || typeof outcome === 'number') return constant(outcome ?? 0)
    const key = `${outcome.roll} ${outcome.dice} ${outcome.amount}`
    const found =
      known.get(key) ??
      rolled(dicePool(fight, outcome.dice), (count) => afterRoll(fight, outcome, target, count))
    known.set(key, found)
    return found
  }

  const net = map(successOdds(plan), (successes) => netSuccesses(plan, successes))
  const total = rolled(plan, (successes) => afterAttack(fight, plan, target, successes))
  return { hitChance: chanceAtLeast(net, 1), ...damageOdds(total, healthLeft(target)) }
}
