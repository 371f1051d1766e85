import type { Bar } from '@core/odds/bars'
import { percent } from '@core/odds/format'
import { textTable } from './table'

const WIDTH = 40
const EIGHTHS = ['', '▏', '▎', '▍', '▌', '▋', '▊', '▉']

interface Layout {
  /** What the labels and the chances are. */
  head: readonly [string, string]
  /** The word beside a marked bar. */
  mark: string
}

/** One line for each bar, the longest 40 characters wide. No final line break. */
export function textHistogram(bars: readonly Bar[], { head, mark }: Layout): string {
  const longest = bars.reduce((most, { value }) => Math.max(most, value), 0) || 1
  const rows = bars.map(({ label, value, marked }) => {
    const eighths = Math.round((value / longest) * WIDTH * 8)
    const bar = '█'.repeat(Math.floor(eighths / 8)) + EIGHTHS[eighths % 8]
    return [label, percent(value, 1), marked ? `${bar} ${mark}`.trim() : bar]
  })
  return textTable(rows, { head: [...head, ''], align: ['right', 'right', 'left'] })
}
