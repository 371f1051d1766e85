/** The odds of keeping the highest of some dice, without going through every way that they can fall. */
import type { Budget } from './budget'

/** The chances of one die's scores, counted from 0. */
type Chances = Readonly<Float64Array>

/**
 * The chance that 0, 1, 2… of some dice succeed, at odds of `yes` to `no` each. It works outwards
 * from the likeliest number, since the chance of 0 in thousands is too small to start from.
 */
function binomial(dice: number, yes: number, no: number, budget: Budget): Float64Array {
  const ways = budget.row(dice + 1, 3 * dice)
  const likeliest = Math.min(dice, Math.floor(((dice + 1) * yes) / (yes + no)))
  ways[likeliest] = 1
  for (let count = likeliest, way = 1; count < dice; count++)
    ways[count + 1] = way *= ((dice - count) * yes) / ((count + 1) * no)
  for (let count = likeliest, way = 1; count > 0; count--)
    ways[count - 1] = way *= (count * no) / ((dice - count + 1) * yes)
  const all = ways.reduce((sum, way) => sum + way)
  return ways.map((way) => way / all)
}

/** The scores of a die from the highest down, each with its chance and that of a lower one. */
function fromTheTop(die: Chances) {
  let below = 0
  return Array.from(die, (chance, score) => {
    const entry = { score, chance, below }
    below += chance
    return entry
  }).reverse()
}

/** The chance of each total, counted from 0. It asks of each score in turn how many dice show it. */
export function keepHighest(die: Chances, count: number, kept: number, budget: Budget) {
  const top = die.length - 1
  const totals = budget.row(kept * top + 1)
  // For each number of dice that have shown a higher score, the chances of their sum.
  const sums = Array.from({ length: kept }, (_, higher) => budget.row(higher * top + 1))
  sums[0]?.fill(1)

  for (const { score, chance, below } of fromTheTop(die)) {
    if (chance === 0) continue
    for (const [higher, before] of [...sums.entries()].reverse()) {
      const showing = binomial(count - higher, chance, below, budget)
      const wanted = kept - higher
      budget.spend(wanted * before.length)
      for (let taken = 1; taken <= wanted; taken++) {
        const after = sums[higher + taken] ?? totals
        const way = showing
          .subarray(taken, taken < wanted ? taken + 1 : undefined)
          .reduce((sum, one) => sum + one)
        for (let sum = 0, to = taken * score; sum < before.length; sum++, to++)
          after[to] = (after[to] as number) + way * (before[sum] as number)
      }
      sums[higher] = before.map((one) => one * (showing[0] as number))
    }
  }
  return totals
}

/** The mean of those totals, which is far less work: each kept die adds 1 for each score that it reaches. */
export function meanOfHighest(die: Chances, count: number, kept: number, budget: Budget): number {
  budget.spend(die.length * count)
  let [mean, reaches] = [0, 0]
  for (const { chance, below } of fromTheTop(die).slice(0, -1)) {
    const reaching = binomial(count, (reaches += chance), below, budget)
    mean += reaching.reduce((sum, way, dice) => sum + way * Math.min(dice, kept), 0)
  }
  return mean
}
