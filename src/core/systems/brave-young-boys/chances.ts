import { chanceAtLeast, chanceOf, constant, map, meanOf, mix } from '../../dice/distribution'
import { successOdds } from '../../fight/success-pool'
import { netOf, saveDiceOf, type Plan } from './fight/attack'
import { healthLeft, type Fight, type Unit } from './fight/state'

/** The damage is what is left after an elite's save. */
export function attackOdds(fight: Fight, plan: Plan, target: Unit) {
  const { second, multiplier } = plan
  const ofDice = (count: number) => successOdds({ ...plan, count })
  const net = map(successOdds(plan), (successes) => netOf(plan, successes))
  const harming =
    second === null
      ? net
      : mix(
          Array.from(net.chances, (chance, index) => {
            const count = net.min + index
            return [chance, ofDice(count === 0 ? 0 : Math.max(0, second + count))] as const
          }),
        )
  const fails = chanceOf(ofDice(saveDiceOf(fight, target)), 0)
  const rolled = map(harming, (count) => count * multiplier)
  const damage = mix([
    [fails, rolled],
    [1 - fails, constant(0)],
  ])
  const dropsAt = healthLeft(target)
  return {
    hitChance: chanceAtLeast(net, 1),
    meanDamage: meanOf(damage),
    dropChance: chanceAtLeast(damage, dropsAt),
    damage,
    dropsAt,
  }
}
