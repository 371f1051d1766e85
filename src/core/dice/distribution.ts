/**
 * Exact distributions of whole numbers. No operation changes its input, and none subtracts one
 * chance from another, so an impossible total has a chance of exactly 0.
 */
import { Budget } from './budget'
import { faceChances, score } from './dice-term'
import { keepHighest } from './keep'
import { operate, type DiceTerm, type Product, type Roll, type Term } from './syntax'

export interface Distribution {
  readonly min: number
  /** The chance of `min`, of `min + 1` and so on. They sum to less than 1 for part of a whole. */
  readonly chances: Readonly<Float64Array>
}

/** A wide distribution sheds tails this thin, which turns 10,000 dice from minutes to a moment. */
const NEGLIGIBLE = 1e-24
const WIDE = 2048

function trimmed(min: number, chances: Float64Array): Distribution {
  const thin = chances.length > WIDE ? NEGLIGIBLE : 0
  let from = 0
  let to = chances.length
  while (to > 1 && (chances[to - 1] as number) <= thin) to--
  while (from < to - 1 && (chances[from] as number) <= thin) from++
  const whole = to - from === chances.length
  return { min: min + from, chances: whole ? chances : chances.subarray(from, to) }
}

/** Adds `weight` times each chance into a row, from position `start`. */
function pour(row: Float64Array, start: number, { chances }: Distribution, weight: number): void {
  for (let index = 0; index < chances.length; index++) {
    row[start + index] = (row[start + index] as number) + weight * (chances[index] as number)
  }
}

const CERTAIN = Float64Array.of(1)

export function constant(value: number): Distribution {
  return { min: value, chances: CERTAIN }
}

export function highestValue({ min, chances }: Distribution): number {
  return min + chances.length - 1
}

export function chanceOf({ min, chances }: Distribution, value: number): number {
  return chances[value - min] ?? 0
}

/** The chance of `least` or more, in a whole distribution. */
export function chanceAtLeast({ min, chances }: Distribution, least: number): number {
  if (least <= min) return 1
  let total = 0
  for (let index = chances.length - 1; index >= least - min; index--)
    total += chances[index] as number
  return Math.min(1, total)
}

export function meanValue({ min, chances }: Distribution): number {
  let total = 0
  for (let index = 1; index < chances.length; index++) total += index * (chances[index] as number)
  return min + total
}

/** The lowest total that this share of rolls do not pass. A half gives the median. */
export function quantile({ min, chances }: Distribution, share: number): number {
  let total = 0
  for (let index = 0; index < chances.length - 1; index++) {
    total += chances[index] as number
    if (total >= share - 1e-12) return min + index
  }
  return min + chances.length - 1
}

export function shift({ min, chances }: Distribution, by: number): Distribution {
  return { min: min + by, chances }
}

export function negate(one: Distribution): Distribution {
  return { min: 0 - highestValue(one), chances: one.chances.toReversed() }
}

/** The part of a distribution that is `least` or more. */
export function partFrom(one: Distribution, least: number): Distribution {
  if (least <= one.min) return one
  return trimmed(
    least,
    least > highestValue(one) ? new Float64Array(1) : one.chances.slice(least - one.min),
  )
}

/** Counts every total above `ceiling` as `ceiling`. */
export function capAt(one: Distribution, ceiling: number): Distribution {
  if (highestValue(one) <= ceiling) return one
  const last = Math.max(0, ceiling - one.min)
  const chances = one.chances.slice(0, last + 1)
  let above = 0
  for (let index = last; index < one.chances.length; index++) above += one.chances[index] as number
  chances[last] = above
  return { min: Math.min(one.min, ceiling), chances }
}

/** Adds one die, in time that grows with the width and not with width × sides. */
export function addDie(one: Distribution, sides: number, budget = new Budget()): Distribution {
  const { chances } = one
  const { length } = chances
  const width = length + sides - 1
  const sums = budget.row(width, 2 * width)
  // Each total sums a window of `sides` chances, which is the start of one block and the end of
  // the block before. A running sum would do as well, but its subtractions leave noise in the tails.
  for (let start = 0; start < length; start += sides) {
    const end = Math.min(length, start + sides)
    let head = 0
    for (let index = start; index < start + sides; index++) {
      if (index < end) head += chances[index] as number
      sums[index] = ((sums[index] as number) + head) / sides
    }
    const share = end === length ? sides : 1
    let tail = 0
    for (let index = end - 1; index > start; index--) {
      tail += chances[index] as number
      sums[index + sides - 1] = tail / share
    }
  }
  return trimmed(one.min + 1, sums)
}

/** The sum of two independent rolls. */
export function add(one: Distribution, other: Distribution, budget = new Budget()): Distribution {
  if (one.chances === CERTAIN) return shift(other, one.min)
  if (other.chances === CERTAIN) return shift(one, other.min)
  const { length } = one.chances
  const sums = budget.row(length + other.chances.length - 1, length * other.chances.length)
  for (let index = 0; index < length; index++)
    pour(sums, index, other, one.chances[index] as number)
  return trimmed(one.min + other.min, sums)
}

/** The sum of `count` independent rolls of one kind. Totals must not be negative under a ceiling. */
export function repeat(
  one: Distribution,
  count: number,
  budget = new Budget(),
  ceiling = Infinity,
): Distribution {
  if (count === 0) return constant(0)
  if (count === 1) return capAt(one, ceiling)
  const half = repeat(one, Math.floor(count / 2), budget, ceiling)
  const even = capAt(add(half, half, budget), ceiling)
  return count % 2 === 0 ? even : capAt(add(even, one, budget), ceiling)
}

/** What a rule makes of each total. */
export function map(
  one: Distribution,
  rule: (total: number) => number,
  budget = new Budget(),
): Distribution {
  const { length } = one.chances
  const results = budget.row(length, 4 * length)
  let min = Infinity
  let max = -Infinity
  for (let index = 0; index < length; index++) {
    const result = (results[index] = rule(one.min + index))
    if (result < min) min = result
    if (result > max) max = result
  }
  const chances = budget.row(max - min + 1)
  for (let index = 0; index < length; index++) {
    const place = (results[index] as number) - min
    chances[place] = (chances[place] as number) + (one.chances[index] as number)
  }
  return trimmed(min, chances)
}

/** One of several cases, each with its chance. */
export function mix(
  cases: readonly (readonly [chance: number, outcome: Distribution])[],
  budget = new Budget(),
): Distribution {
  let min = Infinity
  let max = -Infinity
  for (const [, outcome] of cases) {
    min = Math.min(min, outcome.min)
    max = Math.max(max, highestValue(outcome))
    budget.spend(outcome.chances.length)
  }
  const chances = budget.row(max - min + 1)
  for (const [chance, outcome] of cases) pour(chances, outcome.min - min, outcome, chance)
  return trimmed(min, chances)
}

/** The total of a number of dice that is itself rolled, and is never negative. */
export function poolDistribution(
  counts: Distribution,
  sides: number,
  budget = new Budget(),
  ceiling = Infinity,
): Distribution {
  const most = highestValue(counts)
  const min = Math.min(counts.min, ceiling)
  const chances = budget.row(Math.min(most * sides, ceiling) - min + 1)
  let pool = constant(0)
  for (let count = 0; count <= most; count++) {
    if (pool.min >= ceiling) {
      pour(chances, ceiling - min, constant(ceiling), chanceAtLeast(counts, count))
      break
    }
    if (count >= counts.min) {
      budget.spend(pool.chances.length)
      pour(chances, pool.min - min, pool, chanceOf(counts, count))
    }
    if (count < most) pool = capAt(addDie(pool, sides, budget), ceiling)
  }
  return trimmed(min, chances)
}

/** What one of a term's dice adds to its total. */
export function dieScores(term: DiceTerm, budget: Budget): Distribution {
  return map(faceChances(term, budget), (face) => score(term, face), budget)
}

function ofDice(term: DiceTerm, budget: Budget): Distribution {
  const { count, keep } = term
  const die = dieScores(term, budget)
  if (!keep) return repeat(die, count, budget)
  const highest = ({ min, chances }: Distribution) =>
    trimmed(min * keep.count, keepHighest(chances, count, keep.count, budget))
  return keep.end === 'highest' ? highest(die) : negate(highest(negate(die)))
}

function ofProduct({ operator, left, right }: Product, budget: Budget): Distribution {
  const [one, other] = [ofRoll(left, budget), ofRoll(right, budget)]
  const ends = [one.min, highestValue(one)].flatMap((end) =>
    [other.min, highestValue(other)].map((by) => operate(operator, end, by)),
  )
  const min = Math.min(...ends)
  const width = Math.max(...ends) - min + 1
  const chances = budget.row(width, width + 8 * one.chances.length * other.chances.length)
  other.chances.forEach((share, by) =>
    one.chances.forEach((chance, index) => {
      const place = operate(operator, one.min + index, other.min + by) - min
      chances[place] = (chances[place] as number) + chance * share
    }),
  )
  return trimmed(min, chances)
}

export function ofTerm(term: Term, budget: Budget): Distribution {
  return term.kind === 'dice' ? ofDice(term, budget) : ofProduct(term, budget)
}

/** The totals of dice notation. */
export function ofRoll({ pools, bonus, terms = [] }: Roll, budget = new Budget()): Distribution {
  let total = constant(bonus)
  // Small dice go first, while the distribution is narrow.
  for (const { count, sides } of pools.toSorted((one, other) => one.sides - other.sides)) {
    for (let die = 0; die < Math.abs(count); die++) total = addDie(total, sides, budget)
    // A die that is taken away is as likely as one that is added, less its sides and one.
    if (count < 0) total = shift(total, count * (sides + 1))
  }
  for (const { sign, term } of terms) {
    const totals = ofTerm(term, budget)
    total = add(total, sign < 0 ? negate(totals) : totals, budget)
  }
  return total
}
