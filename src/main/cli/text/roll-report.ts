import { SeededDice, seedState } from '@core/dice/dice'
import { hasDice, readRoll } from '@core/dice/notation'
import { percent, whole } from '@core/odds/format'
import {
  facesText,
  NO_CHART,
  rollSpan,
  spanText,
  throwChart,
  throwDice,
  chartTotals,
} from '@core/odds/throw'
import { randomInt } from 'node:crypto'
import { textHistogram } from './histogram'
import { textTable } from './table'

const BARS = 21

/** What `rangefinder roll` prints. */
export function rollReport(
  notation: string,
  { seed = randomInt(2 ** 31), json }: { seed?: number; json?: boolean },
): string {
  const roll = readRoll(notation)
  const thrown = throwDice(new SeededDice(seedState(seed)), roll)
  // JSON writes an infinite end as null.
  if (json) return JSON.stringify({ ...thrown, ...rollSpan(roll), seed })

  const heading = `${thrown.notation} = ${whole(thrown.total)}`
  if (!hasDice(roll)) return heading
  const totals = chartTotals(roll)
  const chart = totals && throwChart(totals, BARS, thrown.total)
  const facts = [
    ['Dice', facesText(roll, thrown)],
    ['Range', spanText(roll)],
    ...(chart?.atLeast === undefined ? [] : [['This or more', percent(chart.atLeast, 1)]]),
    ['Seed', `${seed}`],
  ]
  const histogram = chart
    ? textHistogram(chart.bars, { head: ['Total', 'Chance'], mark: '← this roll' })
    : NO_CHART
  return [heading, textTable(facts), histogram].join('\n\n')
}
