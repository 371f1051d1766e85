/** What is wrong with a table: gaps, overlaps, rows out of reach, and links that lead nowhere or in a circle. */
import { bounds, readRoll } from '../dice/notation'
import type { RollTable, TableRow } from '../tables/schema'
import { checkLinks, linkedTables, LINK } from '../tables/tables'
import { plain, quoted } from '../words'
import { refusalOf } from './faults'
import type { Warning } from './form'

export interface TableFault extends Warning {
  /** The rows that it is about. */
  rows: TableRow[]
}

export const spanText = (from: number, to: number) =>
  from === to ? plain(from) : `${plain(from)} to ${plain(to)}`

function coverageFaults({ dice, rows }: RollTable): TableFault[] {
  const { min, max } = bounds(readRoll(dice))
  const faults: TableFault[] = []
  const note = (text: string, ...about: TableRow[]) => faults.push({ text, rows: about })
  function gap(first: number, last: number, outcome: string) {
    const [from, to] = [Math.max(first, min), Math.min(last, max)]
    if (from <= to) note(`Gap: no row has ${spanText(from, to)}, which ${outcome}.`)
  }

  let highest: TableRow | undefined
  for (const row of rows.toSorted((a, b) => a.from - b.from)) {
    const { from, to } = row
    if (from > to) {
      note(`The row from ${plain(from)} to ${plain(to)} runs backwards, and never comes up.`, row)
      continue
    }
    if (to < min || from > max) {
      note(`${dice} cannot roll ${spanText(from, to)}, so only a shift reaches that row.`, row)
    }
    if (!highest) gap(min, from - 1, 'counts as the lowest row')
    else if (from > highest.to) gap(highest.to + 1, from - 1, 'gives nothing')
    else {
      const shared = spanText(from, Math.min(to, highest.to))
      note(`Overlap: two rows have ${shared}, and the one listed first wins.`, highest, row)
    }
    if (!highest || to > highest.to) highest = row
  }
  if (highest) gap(highest.to + 1, max, 'counts as the highest row')
  else note('It has no rows yet.')
  return faults
}

function linkFaults(table: RollTable, tables: readonly RollTable[]): TableFault[] {
  const missing = table.rows.flatMap((row) =>
    [...row.text.matchAll(LINK)]
      .filter(([link]) => linkedTables(link, tables).length === 0)
      .map(([, name = '']) => ({
        text: `There is no table ${quoted(name)} to roll on.`,
        rows: [row],
      })),
  )
  // A set visits what is added to it on the way.
  const reached = new Set([table])
  for (const { rows } of reached) {
    for (const { text } of rows) for (const next of linkedTables(text, tables)) reached.add(next)
  }
  const circle = refusalOf(() => checkLinks([...reached]))
  return circle ? [{ text: circle, blocks: true, rows: [] }, ...missing] : missing
}

export function tableFaults(table: RollTable, tables: readonly RollTable[]): TableFault[] {
  const unreadable = refusalOf(() => readRoll(table.dice))
  return [
    ...linkFaults(table, tables),
    ...(unreadable ? [{ text: unreadable, blocks: true, rows: [] }] : coverageFaults(table)),
  ]
}
