/** One throw of dice notation, for the dice tray and `rangefinder roll`. */
import { withinSteps } from '../dice/budget'
import type { Dice } from '../dice/dice'
import { chanceAtLeast, ofRoll, type Distribution } from '../dice/distribution'
import { rollFaces } from '../dice/faces'
import { bounds, poolText, rollText, type Pool, type Roll } from '../dice/notation'
import { signed, withCommas } from '../words'
import { sortIntoBins, type Bin } from './bars'
import { average, whole } from './format'

export interface Throw {
  notation: string
  total: number
  dice: (Pool & { faces: number[] })[]
  bonus: number
}

export function throwDice(dice: Dice, roll: Roll): Throw {
  let total = roll.bonus
  const thrown = roll.pools.map(({ count, sides }) => {
    const faces = rollFaces(dice, { count: Math.abs(count), sides })
    for (const face of faces) total += Math.sign(count) * face
    return { count, sides, faces }
  })
  return { notation: rollText(roll), total, dice: thrown, bonus: roll.bonus }
}

const MOST_FACES = 40

/** `3d6 (4 2 6) + 2`. A great many faces are cut short. */
export function facesText({ dice, bonus }: Throw): string {
  const terms = dice.slice(0, MOST_FACES).map(({ count, sides, faces }) => {
    const more = faces.length - MOST_FACES
    const shown = faces.slice(0, MOST_FACES).join(' ')
    const rest = more > 0 ? ` and ${withCommas(more)} more` : ''
    return `${count < 0 ? '−' : '+'} ${poolText(faces.length, sides)} (${shown}${rest})`
  })
  if (dice.length > MOST_FACES) terms.push('…')
  if (bonus !== 0 || dice.length === 0) terms.push(signed(bonus).replace(/^./, '$& '))
  return terms.join(' ').replace(/^\+ /, '')
}

export function rollSpan(roll: Roll): { min: number; max: number; mean: number } {
  const { min, max } = bounds(roll)
  // Every sum of dice is symmetric.
  return { min, max, mean: (min + max) / 2 }
}

/** `5 to 20, 12.5 on average`. */
export function spanText(roll: Roll): string {
  const { min, max, mean } = rollSpan(roll)
  return `${whole(min)} to ${whole(max)}, ${average(mean)} on average`
}

/** Enough for 10,000d6, and little enough that a roll never keeps anyone waiting. */
const CHART_STEPS = 80_000_000

/** The totals that a roll can make, or nothing if they are too many to chart. */
export function chartTotals(roll: Roll): Distribution | undefined {
  return withinSteps(CHART_STEPS, (budget) => ofRoll(roll, budget))
}

export const NO_CHART = 'These dice have too many possible totals to chart.'

export interface ThrowChart {
  /** The one that holds the total is marked. */
  bars: Bin[]
  /** The chance of the total or more. */
  atLeast: number | undefined
}

export function throwChart(totals: Distribution, most: number, total?: number): ThrowChart {
  const bars = sortIntoBins(totals, { most })
  if (total === undefined) return { bars, atLeast: undefined }
  return {
    bars: bars.map((bar) => ({ ...bar, marked: bar.from <= total && total <= bar.to })),
    atLeast: chanceAtLeast(totals, total),
  }
}
