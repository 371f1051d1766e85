import { dequal } from 'dequal/lite'
import type { Step } from './schema'

/** What one undo takes back: a window while an action is open, else the whole action. */
export function stepsToUndo(past: readonly Step[]): Step[] {
  if (past.at(-1)?.open) return past.slice(-1)
  let first = past.length - 1
  while (past[first - 1]?.open) first--
  return past.slice(Math.max(0, first))
}

/** What must be undone to reopen the last attack. Empty once something else has happened. */
export function stepsToReopen(past: readonly Step[]): Step[] {
  let index = past.length - 1
  while (past[index]?.minor) index--
  while (index >= 0 && !past[index]?.reopens) {
    if (!past[--index]?.open) return []
  }
  return index < 0 ? [] : past.slice(index)
}

/**
 * What can still be redone after a new step. A mere choice, such as a target, costs nothing: the
 * next redo starts by taking it back, and so gives the same state as it would have before.
 */
export function futureAfter(future: readonly Step[][], step: Step): Step[][] {
  const next = future.at(-1)
  if (!next || !step.minor) return []
  const reversal = { ...step, patches: step.inverse, inverse: step.patches, lines: [] }
  return future.with(-1, [reversal, ...next])
}

const reverses = (step: Step | undefined, other: Step | undefined) =>
  step?.minor && other?.minor && dequal(step.patches, other.inverse)

/** A choice that the redo takes back leaves the history, along with its reversal. */
export function pastAfterRedo(past: readonly Step[], steps: readonly Step[]): Step[] {
  let dropped = 0
  while (dropped < steps.length - 1 && reverses(steps[dropped], past.at(-1 - dropped))) dropped++
  return [...past.slice(0, past.length - dropped), ...steps.slice(dropped)]
}

export function actionLabel(steps: readonly Step[]): string | undefined {
  return (steps.find((step) => !step.minor) ?? steps.at(-1))?.label
}
