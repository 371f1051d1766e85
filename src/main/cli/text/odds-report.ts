import { Budget } from '@core/dice/budget'
import { highestValue, quantile, type Distribution } from '@core/dice/distribution'
import { answerBars } from '@core/odds/bars'
import { average, percent, whole } from '@core/odds/format'
import type { Answer } from '@core/odds/odds'
import { textHistogram } from './histogram'
import { textTable } from './table'

const BARS = 20

/** The chance of each amount, from 0. */
function fromZero(damage: Distribution): number[] {
  const row = new Budget().row(highestValue(damage) + 1)
  row.set(damage.chances, damage.min)
  return [...row]
}

export function oddsJson({ hitChance, meanDamage, dropChance, damage }: Answer): string {
  return JSON.stringify({ hitChance, meanDamage, dropChance, damage: damage && fromZero(damage) })
}

function spreadText(damage: Distribution): string {
  const [low, middle, high] = [0.1, 0.5, 0.9].map((share) => whole(quantile(damage, share)))
  return `${middle} (8 attacks in 10 do ${low} to ${high})`
}

/** What `rangefinder odds` prints for a person. */
export function oddsReport(answer: Answer): string {
  const { hitChance, meanDamage, dropChance, damage, working } = answer
  const figures = [
    ['Chance to hit', percent(hitChance, 1)],
    ...(meanDamage === undefined ? [] : [['Mean damage', average(meanDamage)]]),
    ...(damage && highestValue(damage) > 0 ? [['Median damage', spreadText(damage)]] : []),
    ['Chance to drop', percent(dropChance, 1)],
  ]
  const bars = answerBars(answer, BARS)
  const head = [damage ? 'Damage' : 'Outcome', 'Chance'] as const
  return [
    textTable(figures),
    textTable(working.map(({ label, text }) => [label, text])),
    bars.length > 0 && textHistogram(bars, { head, mark: 'drops' }),
  ]
    .filter(Boolean)
    .join('\n\n')
}
