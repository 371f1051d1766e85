/** The fields of a table's row: when it comes up, by totals or by weight, and its result. */
import { bounds, flatDice, readRoll } from '../dice/notation'
import { number, text } from '../forms/fields'
import type { Field } from '../forms/model'
import { LIMITS } from '../limits'
import { at } from '../lookup'
import { Refusal } from '../refusal'
import { joinCells, splitCells } from '../tables/columns'
import type { RollTable, TableRow } from '../tables/schema'
import { closeSpan, readSpans } from '../tables/spans'
import { quoted, withCommas } from '../words'
import type { Change, Save } from './form'

const weight = ({ from, to }: TableRow) => Math.max(1, to - from + 1)

/** Numbers the rows from 1, each with as many totals as it had, and gives the die for them all. */
export function byWeight(table: RollTable): RollTable {
  let last = 0
  const rows = table.rows.map((row) => ({ ...row, from: last + 1, to: (last += weight(row)) }))
  if (last > LIMITS.number)
    throw new Refusal(`The weights add up to at most ${withCommas(LIMITS.number)}.`)
  return { ...table, rows, dice: flatDice(1, Math.max(1, last)) }
}

/** Gives a table the headings that were typed. A column that is left out keeps its words in each row. */
export function withColumns({ columns: old = [], ...table }: RollTable, typed: string): RollTable {
  const columns = [...new Set(typed.split(/[,;]/).map((heading) => heading.trim()))].filter(Boolean)
  if (columns.length < 2) return table
  const renamed = old.map((heading, index) => {
    const next = columns[index] ?? heading
    return columns.includes(heading) || old.includes(next) ? heading : next
  })
  const rows = table.rows.map((row) => {
    const text = old.length > 0 ? joinCells(renamed, splitCells(old, row.text)) : row.text
    return { ...row, text: joinCells(columns, splitCells(columns, text)) }
  })
  return { ...table, columns, rows }
}

/** A number changes only where the row starts. A list such as `1,3,5` makes a row for each. */
export function withTotals({ dice, rows }: RollTable, index: number, typed: string): TableRow[] {
  const row = at(rows, index)
  const reach = bounds(readRoll(dice))
  const [first, ...more] = readSpans(typed)?.map((span) => closeSpan(span, reach)) ?? []
  if (!first)
    throw new Refusal(`Cannot read ${quoted(typed)}: type “4”, “4-6”, “4,5”, “3 or less” or “10+”.`)
  if ([first, ...more].some(({ from, to }) => Math.max(-from, from, to) > LIMITS.number))
    throw new Refusal(`Results go up to ${withCommas(LIMITS.number)}.`)
  if (/^\s*[-−+]?\d+\s*$/.test(typed)) return rows.with(index, { ...row, from: first.from })
  // The field saves at each pause, so the list may have made some of its rows already.
  const added = more.filter(
    (span) => !rows.some((other) => other.from === span.from && other.text === row.text),
  )
  return rows.toSpliced(index, 1, ...[first, ...added].map((span) => ({ ...row, ...span })))
}

/** More columns than this would each be too narrow to type in, so they share one field. */
const MOST_COLUMN_FIELDS = 4

export function rowFields(
  table: RollTable,
  index: number,
  save: Save<TableRow[]>,
): Field<Change>[] {
  const { rows, columns = [] } = table
  const row = at(rows, index)
  const change = (part: Partial<TableRow>) => save(rows.with(index, { ...row, ...part }))

  const when = table.weighted
    ? [
        number('Weight', weight(row), (size) => change({ to: row.from + size - 1 }), {
          min: 1,
          span: 1,
        }),
      ]
    : [
        text('From', `${row.from}`, (typed) => save(withTotals(table, index, typed)), { span: 1 }),
        number('To', row.to, (to) => change({ to }), { min: -LIMITS.number, span: 1 }),
      ]
  if (columns.length === 0 || columns.length > MOST_COLUMN_FIELDS) {
    const extras = { span: 7, placeholder: 'What happens' }
    return [...when, text('Result', row.text, (typed) => change({ text: typed }), extras)]
  }
  const cells = splitCells(columns, row.text)
  const results = columns.map((column, place) =>
    text(
      column,
      at(cells, place),
      (typed) => change({ text: joinCells(columns, cells.with(place, typed)) }),
      {
        span: 7 / columns.length,
        placeholder: column,
      },
    ),
  )
  return [...when, ...results]
}
