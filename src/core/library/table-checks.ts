/** What is wrong with a table: gaps, overlaps, rows out of reach, and links that lead nowhere or in a circle. */
import { boundsText, readRoll } from '../dice/notation'
import { catchRefusal } from '../refusal'
import { coverageFlaws } from '../tables/coverage'
import type { RollTable, TableRow } from '../tables/schema'
import { checkLinks, linkedTables, LINK } from '../tables/tables'
import { quoted } from '../words'
import type { Warning } from './form'

export interface TableFault extends Warning {
  /** The rows that it is about. */
  rows: TableRow[]
}

function coverageFaults({ dice, rows }: RollTable): TableFault[] {
  if (rows.length === 0) return [{ text: 'It has no rows yet.', rows: [] }]
  return coverageFlaws(dice, rows).map(({ kind, from, to, rows: about }) => {
    const span = boundsText({ min: from, max: to })
    const texts = {
      'gap-below': `Gap: no row has ${span}, which counts as the lowest row.`,
      gap: `Gap: no row has ${span}, which gives nothing.`,
      'gap-above': `Gap: no row has ${span}, which counts as the highest row.`,
      overlap: `Overlap: two rows have ${span}, and the one listed first wins.`,
      'out-of-reach': `${dice} cannot roll ${span}, so only a modifier reaches that row.`,
      backwards: `The row from ${span} runs backwards, and never comes up.`,
    }
    return { text: texts[kind], rows: kind.startsWith('gap') ? [] : about }
  })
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
  const circle = catchRefusal(() => checkLinks([...reached]))
  return circle ? [{ text: circle, blocks: true, rows: [] }, ...missing] : missing
}

export function tableFaults(table: RollTable, tables: readonly RollTable[]): TableFault[] {
  const unreadable = catchRefusal(() => readRoll(table.dice))
  return [
    ...linkFaults(table, tables),
    ...(unreadable ? [{ text: unreadable, blocks: true, rows: [] }] : coverageFaults(table)),
  ]
}
