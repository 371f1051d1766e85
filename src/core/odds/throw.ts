/** One throw of dice notation, for the dice tray and `rangefinder roll`. */
import { withinFrame, withinSteps, type Budget } from '../dice/budget'
import type { Dice } from '../dice/dice'
import { limitedDice, rollDiceTerm } from '../dice/dice-term'
import { chanceAtLeast, ofRoll, type Distribution } from '../dice/distribution'
import { rollMean } from '../dice/mean'
import { bounds, boundsText, diceText, evaluate, rollText, writeRoll } from '../dice/notation'
import type { DiceTerm, Roll } from '../dice/syntax'
import { at } from '../lookup'
import { plain, withCommas } from '../words'
import { sortIntoBins, type Bin } from './bars'
import { average, whole } from './format'

interface ThrownDice {
  /** Negative where the dice are subtracted. */
  count: number
  sides: DiceTerm['sides']
  faces: number[]
  /** The places in `faces` of the dice that were not kept. */
  dropped?: number[]
}

export interface Throw {
  notation: string
  total: number
  dice: ThrownDice[]
  bonus: number
}

export function throwDice(dice: Dice, roll: Roll): Throw {
  const limited = limitedDice(dice)
  const thrown: ThrownDice[] = []
  const total = evaluate(roll, (term, sign) => {
    const { total, faces, dropped } = rollDiceTerm(limited, term)
    thrown.push({
      count: sign * term.count,
      sides: term.sides,
      faces,
      ...(term.keep && { dropped }),
    })
    return total
  })
  return { notation: rollText(roll), total, dice: thrown, bonus: roll.bonus }
}

const MOST_FACES = 40
const LONGEST_TEXT = 2_000

/** `4d6kh3 (4 [2] 6 3) + 2`, with dropped dice in square brackets. A great many faces are cut short. */
export function facesText(roll: Roll, { dice }: Throw): string {
  let next = 0
  function withFaces(term: DiceTerm): string {
    const { faces, dropped } = at(dice, next++)
    const shown = faces
      .slice(0, MOST_FACES)
      .map((face, place) => (dropped?.includes(place) ? `[${plain(face)}]` : plain(face)))
    const more = faces.length - MOST_FACES
    return `${diceText(term)} (${shown.join(' ')}${more > 0 ? ` and ${withCommas(more)} more` : ''})`
  }
  const text = writeRoll(roll, withFaces, ' ').replaceAll('-', '−').replaceAll('x', '×')
  return text.length > LONGEST_TEXT ? `${text.slice(0, LONGEST_TEXT)}…` : text
}

/** Enough for 10,000d6, and little enough that a roll never keeps anyone waiting. */
const CHART_STEPS = 80_000_000

const patiently = <T>(work: (budget: Budget) => T) => withinSteps(CHART_STEPS, work)

/** An end is infinite where dice explode. The mean is null where it would take too long to find. */
export function rollSpan(roll: Roll): { min: number; max: number; mean: number | null } {
  return { ...bounds(roll), mean: patiently((budget) => rollMean(roll, budget)) ?? null }
}

/** `5 to 20, 12.5 on average`. It is quick enough to follow each key. */
export function spanText(roll: Roll): string {
  const mean = withinFrame((budget) => rollMean(roll, budget))
  const span = boundsText(bounds(roll), whole)
  return mean === undefined ? span : `${span}, ${average(mean)} on average`
}

/** The totals that a roll can make, or nothing if they are too many to chart. */
export function chartTotals(roll: Roll): Distribution | undefined {
  return patiently((budget) => ofRoll(roll, budget))
}

export const NO_CHART = 'These dice have too many possible totals to chart.'

export interface ThrowChart {
  /** The one that holds the total is marked. */
  bars: Bin[]
  /** The chance of the total or more. */
  atLeast: number | undefined
}

/** Enough for a d66, whose totals would fill wider bars unevenly. */
const MOST_SPARSE_BARS = 36

/** Where totals are few and far between, as those of `d10x10` are, each has a bar to itself. */
function barsFor(totals: Distribution, most: number): Bin[] {
  const bars: Bin[] = []
  const room = totals.chances.includes(0) ? Math.max(most, MOST_SPARSE_BARS) : most
  for (const [index, value] of totals.chances.entries()) {
    const total = totals.min + index
    if (value > 0) bars.push({ from: total, to: total, value, label: whole(total) })
    if (bars.length > room) return sortIntoBins(totals, { most })
  }
  return bars
}

export function throwChart(totals: Distribution, most: number, total?: number): ThrowChart {
  const bars = barsFor(totals, most)
  if (total === undefined) return { bars, atLeast: undefined }
  return {
    bars: bars.map((bar) => ({ ...bar, marked: bar.from <= total && total <= bar.to })),
    atLeast: chanceAtLeast(totals, total),
  }
}
