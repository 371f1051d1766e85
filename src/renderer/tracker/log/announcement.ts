import type { Doc } from '@core/history/schema'
import { actionLabel } from '@core/history/undo'

type History = Pick<Doc<object>, 'past' | 'future'>

const MOST_LINES = 4

/**
 * What a screen reader hears of a change: its results without their arithmetic, and only a few.
 * The warnings `onCard` are left out, since the card announces those itself.
 */
export function announcement(before: History, now: History, onCard: string[] = []): string {
  const last = before.past.at(-1)
  const known = last ? now.past.lastIndexOf(last) : -1
  if (last && known < 0 && now.future.length > before.future.length)
    return `Undone: ${actionLabel(now.future.at(-1) ?? [])}`
  const steps = now.past.slice(last && known < 0 ? -1 : known + 1)
  const lines = steps.flatMap((step) => step.lines).filter(({ text }) => !onCard.includes(text))
  const said = lines.slice(0, MOST_LINES).map(({ text }) => text.replace(/\.$/, ''))
  if (lines.length > said.length) said.push(`${lines.length - said.length} more in the log`)
  return said.join('. ')
}
