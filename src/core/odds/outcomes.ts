/** Follows the steps of an attack for every way that their dice can fall. */
import type { DiceStep } from '../definition/dice-step'
import { ofRoll } from '../dice/distribution'
import type { Roll } from '../dice/notation'
import { remembering } from '../remember'

/** The chance of each thing that can happen. Equal numbers and words are counted as one. */
export type Outcomes<T> = ReadonlyMap<T, number>

const totals = remembering((dice: Roll) => ofRoll(dice))

function addTo<T>(outcomes: Map<T, number>, outcome: T, chance: number): void {
  outcomes.set(outcome, (outcomes.get(outcome) ?? 0) + chance)
}

export const certain = <const T>(outcome: T): Outcomes<T> => new Map<T, number>().set(outcome, 1)

export function everyOutcome<T>(step: DiceStep<T>): Outcomes<T> {
  const { min, chances } = totals(step.dice)
  const outcomes = new Map<T, number>()
  chances.forEach((chance, index) => addTo(outcomes, step.outcome(min + index), chance))
  return outcomes
}

/** What comes of following each outcome with more. */
export function andThen<T, Next>(
  outcomes: Outcomes<T>,
  follow: (outcome: T) => Outcomes<Next>,
): Outcomes<Next> {
  const after = new Map<Next, number>()
  for (const [outcome, chance] of outcomes)
    for (const [next, share] of follow(outcome)) addTo(after, next, chance * share)
  return after
}

/** What comes of a step, and then of all that follows its outcome. */
export const afterStep = <T, Next>(step: DiceStep<T>, follow: (outcome: T) => Outcomes<Next>) =>
  andThen(everyOutcome(step), follow)

/** It is exactly 0 for what cannot happen, and exactly 1 for what must. */
export function chanceThat<T>(outcomes: Outcomes<T>, holds: (outcome: T) => boolean): number {
  let [yes, all] = [0, 0]
  for (const [outcome, chance] of outcomes) {
    all += chance
    if (holds(outcome)) yes += chance
  }
  // The last digits are only noise, which would turn 0.45 into 0.45000000000000023.
  return Number((yes / all).toPrecision(14))
}
