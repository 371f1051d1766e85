import { chanceOf, highestValue, quantile, type Distribution } from '../dice/distribution'
import { whole } from './format'
import type { Answer } from './odds'

/** One bar of a chart, on the screen or in a terminal. */
export interface Bar {
  label: string
  value: number
  /** It is set off from the rest, as the totals that drop a target are. */
  marked?: boolean
}

/** The chance of the totals from one to another. */
export interface Bin extends Bar {
  from: number
  to: number
}

interface Binning {
  /** About the most bars to make. */
  most: number
  /** Totals that start a bar, in rising order. */
  breaks?: readonly number[]
}

/** Tails thinner than this would be bars of no height, so they are folded into the end bars. */
const TAIL = 0.0005

/** The least of 1, 2, 5, 10, 20… that is at least this. */
function roundWidth(least: number): number {
  const power = 10 ** Math.floor(Math.log10(Math.max(1, least)))
  return power * ([1, 2, 5].find((step) => step * power >= least) ?? 10)
}

/** Gathers a distribution into bars of a round width, whose chances sum to the whole. */
export function sortIntoBins(totals: Distribution, { most, breaks = [] }: Binning): Bin[] {
  const max = highestValue(totals)
  const fits = totals.chances.length <= most
  const low = fits ? totals.min : quantile(totals, TAIL)
  const high = fits ? max : quantile(totals, 1 - TAIL)
  const width = roundWidth((high - low + 1) / most)

  const inside = breaks.filter((at) => at > totals.min && at <= max)
  const starts = new Set([totals.min, ...inside])
  // Bars line up on the last break, so that it splits none. Without one they run 1–10, 11–20.
  const anchor = inside.at(-1) ?? 1
  const first = anchor + (Math.floor((low - anchor) / width) + 1) * width
  for (let at = first; at <= high; at += width) starts.add(at)
  const sorted = [...starts].sort((one, other) => one - other)

  return sorted.map((from, index) => {
    const to = (sorted[index + 1] ?? max + 1) - 1
    let value = 0
    for (let total = from; total <= to; total++) value += chanceOf(totals, total)
    return { from, to, value, label: barLabel(from, to, width, to === max, from === totals.min) }
  })
}

function barLabel(from: number, to: number, width: number, last: boolean, first: boolean): string {
  if (from === to) return whole(from)
  if (to - from >= width && last !== first) return last ? `${whole(from)}+` : `≤${whole(to)}`
  return `${whole(from)}${from < 0 ? ' to ' : '–'}${whole(to)}`
}

/** How an attack can end. No damage has a bar to itself, and those that drop the target are marked. */
export function answerBars(
  { damage, dropsAt = Infinity, outcomes = [] }: Answer,
  most: number,
): Bar[] {
  if (!damage)
    return outcomes.map(({ label, chance, drops }) => ({ label, value: chance, marked: drops }))
  return sortIntoBins(damage, { most, breaks: [1, dropsAt] }).map(({ label, value, from }) => ({
    label,
    value,
    marked: from >= dropsAt,
  }))
}
