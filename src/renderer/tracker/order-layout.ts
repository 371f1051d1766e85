import type { RowRef } from '@core/encounter/view'

export type Tie = 'first' | 'middle' | 'last' | undefined

/** A heading or a row of the list. `lines` is its height in ordinary rows. */
export type Item = { key: string; lines: number } & (
  { heading: string; empty: boolean } | { row: RowRef; tie: Tie }
)

const HEADING_LINES = 0.6

function tieOf(rows: readonly RowRef[], index: number): Tie {
  const slot = rows[index]?.slot
  if (slot === undefined) return undefined
  const above = rows[index - 1]?.slot === slot
  const below = rows[index + 1]?.slot === slot
  return above ? (below ? 'middle' : 'last') : below ? 'first' : undefined
}

/** Puts the rows under their headings. The fixed headings are there even with nothing under them. */
export function layOut(rows: readonly RowRef[], fixed: readonly string[]): Item[] {
  const sections = new Map<string, Item[]>(fixed.map((heading) => [heading, []]))
  rows.forEach((row, index) => {
    let items = sections.get(row.section)
    if (!items) sections.set(row.section, (items = []))
    items.push({ key: row.key, lines: row.lines, row, tie: tieOf(rows, index) })
  })
  let all: Item[] = []
  for (const [heading, items] of sections) {
    const empty = items.length === 0
    all = all.concat({ key: `heading ${heading}`, lines: HEADING_LINES, heading, empty }, items)
  }
  return all
}
