import type { RowRef } from '@core/fight/view/view'

export type Tie = 'first' | 'middle' | 'last' | undefined

/** A heading or a row of the list, with its place in pixels. */
export interface Item {
  key: string
  top: number
  height: number
  content: { heading: string; empty: boolean } | { row: RowRef; tie: Tie }
}

const HEADING_LINES = 0.6

function tieBracket(rows: readonly RowRef[], index: number): Tie {
  const slot = rows[index]?.slot
  if (slot === undefined) return undefined
  const above = rows[index - 1]?.slot === slot
  const below = rows[index + 1]?.slot === slot
  return above ? (below ? 'middle' : 'last') : below ? 'first' : undefined
}

/** Puts the rows under their headings. The fixed headings are there even with nothing under them. */
export function layOut(rows: readonly RowRef[], fixed: readonly string[], rowHeight: number) {
  const sections = new Map<string, { row: RowRef; tie: Tie }[]>(fixed.map((name) => [name, []]))
  rows.forEach((row, index) => {
    let members = sections.get(row.section)
    if (!members) sections.set(row.section, (members = []))
    members.push({ row, tie: tieBracket(rows, index) })
  })
  const items: Item[] = []
  let top = 0
  function add(key: string, lines: number, content: Item['content']) {
    const height = Math.round(lines * rowHeight)
    items.push({ key, top, height, content })
    top += height
  }
  for (const [heading, members] of sections) {
    add(`heading ${heading}`, HEADING_LINES, { heading, empty: members.length === 0 })
    for (const member of members) add(member.row.key, member.row.lines, member)
  }
  return { items, height: top }
}
