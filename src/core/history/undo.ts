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

export function actionLabel(steps: readonly Step[]): string | undefined {
  return (steps.find((step) => !step.minor) ?? steps.at(-1))?.label
}
