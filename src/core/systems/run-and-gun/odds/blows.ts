/** From payload dice to damage, for strikes that land alone or together. */
import type { Budget } from '../../../dice/budget'
import { checkDiceCount } from '../../../dice/dice'
import {
  add,
  capAt,
  chanceOf,
  constant,
  map,
  highestValue,
  meanValue,
  mix,
  partFrom,
  poolDistribution,
  repeat,
  shift,
  type Distribution,
} from '../../../dice/distribution'
import { armorSetter } from '../fight/attack/measure'
import { damageAfterArmor } from '../fight/attack/plan'
import type { Strike } from '../fight/schema'

/** Strikes with the same odds, as a squad's are. They are worked out once. */
export interface Alike {
  strike: Strike
  count: number
  dice: Distribution
}

/** A total whose distribution may stop at a ceiling, and whose mean never does. */
export interface Total {
  chances: Distribution
  mean: number
}

export const NOTHING: Total = { chances: constant(0), mean: 0 }

export function plus(one: Total, other: Total, ceiling: number, budget: Budget): Total {
  return {
    chances: capAt(add(one.chances, other.chances, budget), ceiling),
    mean: one.mean + other.mean,
  }
}

export function times(one: Total, count: number, ceiling: number, budget: Budget): Total {
  return { chances: repeat(one.chances, count, budget, ceiling), mean: one.mean * count }
}

function payloadTotal({ strike, dice }: Alike, ceiling: number, budget: Budget): Total {
  const { payload, friendPoints, die } = strike
  if (payload !== null)
    return { chances: constant(payload + friendPoints), mean: payload + friendPoints }
  if (ceiling === Infinity) checkDiceCount(highestValue(dice))
  // An FP goes on a payload only once its dice are known, so it never lands on a miss.
  const bonus = dice.min > 0 ? friendPoints : 0
  return {
    chances: shift(poolDistribution(dice, die, budget, ceiling), bonus),
    mean: (meanValue(dice) * (die + 1)) / 2 + bonus,
  }
}

/** Puts last the strike whose armor counts when both hit. */
function byArmorPrecedence({ strike: one }: Alike, { strike: other }: Alike): number {
  return Number(armorSetter([other, one]) === one) - Number(armorSetter([one, other]) === other)
}

/**
 * The damage of strikes that meet armor once. Which armor that is depends on which of them hit.
 * Damage of `enough` or more is not told apart, which spares most of the work.
 */
export function blowTotal(strikes: readonly Alike[], enough: number, budget: Budget): Total {
  const ceiling = enough + strikes.reduce((most, { strike }) => Math.max(most, strike.armor), 0)
  let payload = NOTHING
  let damage = NOTHING.chances
  for (const alike of strikes.toSorted(byArmorPrecedence)) {
    const own = times(payloadTotal(alike, ceiling, budget), alike.count, ceiling, budget)
    const landed = capAt(add(partFrom(own.chances, 1), payload.chances, budget), ceiling)
    const through = map(landed, (total) => damageAfterArmor(total, alike.strike.armor), budget)
    damage = mix(
      [
        [chanceOf(own.chances, 0), damage],
        [1, through],
      ],
      budget,
    )
    payload = plus(payload, own, ceiling, budget)
  }
  // Armor is spent below the ceiling, so every point of payload above it is a point of damage.
  const above =
    highestValue(payload.chances) < ceiling ? 0 : payload.mean - meanValue(payload.chances)
  return { chances: capAt(damage, enough), mean: meanValue(damage) + Math.max(0, above) }
}
