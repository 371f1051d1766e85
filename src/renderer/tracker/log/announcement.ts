import type { Doc } from '@core/history/schema'
import { actionLabel } from '@core/history/undo'

type History = Pick<Doc<object>, 'past' | 'future'>

const MOST_LINES = 4

/** What a screen reader hears of a change: its results without their arithmetic, and only a few. */
export function announcement(before: History, now: History): string {
  const last = before.past.at(-1)
  const known = last ? now.past.lastIndexOf(last) : -1
  if (last && known < 0 && now.future.length > 0)
    return `Undone: ${actionLabel(now.future.at(-1) ?? [])}`
  const steps = now.past.slice(last && known < 0 ? -1 : known + 1)
  // The card announces warnings itself.
  const lines = steps.flatMap((step) => step.lines).filter(({ kind }) => kind !== 'warning')
  const said = lines.slice(0, MOST_LINES).map(({ text }) => text.replace(/\.$/, ''))
  if (lines.length > said.length) said.push(`${lines.length - said.length} more in the log`)
  return said.join('. ')
}
