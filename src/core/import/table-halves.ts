/** A book sets a long table as two halves, and its PDF gives a row of each on one line. */
import { bounds, readRoll } from '../dice/notation'
import { reply } from '../refusal'
import { readRow } from './table-lines'
import type { DraftRow, DraftTable } from './tables'

/** Parts `Abe 5 Eli` where the row for this total starts. */
function split({ line, text }: DraftRow, total: number) {
  const place = text.search(new RegExp(`[ \\t]0?${total}(?!\\d)`))
  const right = place > 0 && readRow({ text: text.slice(place + 1), number: line ?? 0 })
  return right && right.text ? { left: text.slice(0, place), right } : undefined
}

/** The table in one piece, if the second halves of its lines count on to just where its dice end. */
export function unfolded(table: DraftTable): DraftTable | undefined {
  const { dice = '', name, rows } = table
  const highest = reply(() => bounds(readRoll(dice)).max).value
  let last = rows.at(-1)?.spans.at(-1)?.to ?? Infinity
  if (highest === undefined || last >= highest || table.headings) return undefined
  const [first, second]: [DraftRow[], DraftRow[]] = [[], []]
  for (const row of rows) {
    const halves = split(row, last + 1)
    // With an odd number of rows, the last line has only its first half.
    if (!halves && row !== rows.at(-1)) return undefined
    first.push({ ...row, text: halves?.left ?? row.text })
    if (halves) second.push(halves.right)
    last = halves?.right.to ?? last
  }
  if (last !== highest) return undefined
  // Each half has the heading, as in `d8 Name d8 Name`.
  return { ...table, name: name.split(` ${dice} `)[0] ?? name, rows: [...first, ...second] }
}
