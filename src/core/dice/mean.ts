/** The exact mean of a roll. Only division needs the chance of every total. */
import type { Budget } from './budget'
import { dieScores, highestValue, meanValue, ofTerm } from './distribution'
import { meanOfHighest } from './keep'
import type { DiceTerm, Roll, Term } from './syntax'

function diceMean(term: DiceTerm, budget: Budget): number {
  const { count, sides, explodes, keep, target } = term
  if (!keep && typeof sides === 'number') {
    const reaching = Math.max(0, sides + 1 - Math.max(1, target ?? 1))
    const once = target === undefined ? (sides + 1) / 2 : reaching / sides
    return count * once * (explodes ? sides / (sides - 1) : 1)
  }
  const die = dieScores(term, budget)
  if (!keep) return count * meanValue(die)
  if (keep.end === 'highest')
    return keep.count * die.min + meanOfHighest(die.chances, count, keep.count, budget)
  const shortOfTop = meanOfHighest(die.chances.toReversed(), count, keep.count, budget)
  return keep.count * highestValue(die) - shortOfTop
}

function termMean(term: Term, budget: Budget): number {
  if (term.kind === 'dice') return diceMean(term, budget)
  if (term.operator === '/') return meanValue(ofTerm(term, budget))
  return rollMean(term.left, budget) * rollMean(term.right, budget)
}

export function rollMean({ pools, bonus, terms = [] }: Roll, budget: Budget): number {
  let mean = bonus
  for (const { count, sides } of pools) mean += (count * (sides + 1)) / 2
  // The last digits are only noise, which would turn 8.4 into 8.399999999999999.
  for (const { sign, term } of terms) mean += sign * Number(termMean(term, budget).toPrecision(14))
  return mean
}
