/** Tables in cells under headings, from a spreadsheet or Markdown. */
import { flatDice } from '../dice/notation'
import { readSpans } from '../tables/spans'
import { quoted } from '../words'
import type { Findings } from './findings'
import { named, readRollHeading } from './table-lines'
import { addTable, type DraftRow, type DraftTable } from './tables'

export interface CellRow {
  line: number
  cells: string[]
}

const FROM = /^(?:from|min|low)$/i
const TO = /^(?:to|max|high)$/i
const WEIGHT = /^(?:weights?|chance|odds|frequency|probability|%)(?: ?\(?%\)?)?$/i

/** The columns of one table. Several may stand side by side. */
interface Layout {
  kind: 'roll' | 'from and to' | 'weight'
  /** The column that says when a row comes up. */
  key: number
  results: number[]
}

function layouts(headings: string[]): Layout[] {
  const filled = headings.flatMap((heading, index) => (heading ? index : []))
  const [key = 0, ...rest] = filled
  const first = headings[key] ?? ''
  if (rest.length === 0) return []
  if (FROM.test(first) && TO.test(headings[key + 1] ?? ''))
    return rest.length > 1 ? [{ kind: 'from and to', key, results: rest.slice(1) }] : []

  if (readRollHeading(first)?.name === '') {
    const found: Layout[] = []
    for (const index of filled) {
      const heading = headings[index] ?? ''
      const opens = heading === first || readRollHeading(heading)?.dice === heading
      if (index === key || (opens && index !== filled.at(-1) && found.at(-1)?.results.length))
        found.push({ kind: 'roll', key: index, results: [] })
      else found.at(-1)?.results.push(index)
    }
    return found
  }
  const weight = filled.find((index) => WEIGHT.test(headings[index] ?? ''))
  if (weight === undefined) return []
  return [{ kind: 'weight', key: weight, results: filled.filter((index) => index !== weight) }]
}

/**
 * Whether these headings can only be a table's. A Weight among several others may be a sheet of gear,
 * so `doubtful` is for when nothing else has claimed them.
 */
export function isTableHeader(headings: string[], doubtful = false): boolean {
  const [layout] = layouts(headings)
  return layout !== undefined && (doubtful || layout.kind !== 'weight' || layout.results.length < 2)
}

/** Whether the rows under these headings must be read by column, and not from the left as prose. */
export function needsColumns(headings: string[]): boolean {
  const found = layouts(headings)
  return found.length > 1 || found.some(({ kind }) => kind !== 'roll')
}

function rolledRows({ kind, key }: Layout, rows: (CellRow & { text: string })[], out: Findings) {
  return rows.flatMap(({ line, cells, text }): DraftRow[] => {
    const written = cells
      .slice(key, key + (kind === 'roll' ? 1 : 2))
      .filter(Boolean)
      .join(' to ')
      .replace(/(?<=^\d+)[.,]0+$|[.:)]$/g, '')
    // In a cell of its own, `3-` can only be 3 or less.
    const spans = readSpans(written.replace(/^(\d+)[-–−]$/, '$1 or less'))
    if (spans) return [{ line, spans, text }]
    const isDate = /\d.*\p{L}{3}|\p{L}{3}.*\d|\/|\d-\d+-/u.test(written)
    const hint = isDate ? ' A spreadsheet may have made it a date.' : ''
    out.skip(line, `This row was left out: ${quoted(written)} is no range, such as 1-3.${hint}`)
    return []
  })
}

/** Gives each row as many totals as its weight. Weights such as 0.25 are scaled up to whole numbers. */
function weightedRows({ key }: Layout, rows: (CellRow & { text: string })[], out: Findings) {
  const weighed = rows.flatMap(({ line, cells, text }) => {
    const written = cells[key] ?? ''
    const [, number = ''] = /^(\d{0,9}(?:[.,]\d{1,2}|\.\d{3,4}|[.,]0+)?) ?%?$/.exec(written) ?? []
    const weight = /,000$/.test(number) ? 0 : Number(number.replace(',', '.'))
    if (weight > 0) return { line, text, weight }
    out.skip(line, `This row was left out: ${quoted(written)} is no weight, such as 3.`)
    return []
  })
  const isWhole = (value: number) => Math.abs(value - Math.round(value)) < 1e-6
  const scale =
    [1, 10, 100, 1000].find((by) => weighed.every(({ weight }) => isWhole(weight * by))) ?? 10_000
  let last = 0
  return weighed.map(({ line, text, weight }): DraftRow => {
    const span = { from: last + 1, to: (last += Math.round(weight * scale)) }
    return { line, spans: [span], text }
  })
}

/** Adds the table, or the tables side by side, under a row of headings. */
export function readGridTable(
  title: Pick<DraftTable, 'name' | 'dice' | 'added'>,
  header: CellRow,
  body: CellRow[],
  out: Findings,
): void {
  const tables: DraftTable[] = []
  const all = layouts(header.cells)
  const isBody = ({ cells }: CellRow) => cells.join() !== header.cells.join()
  for (const [place, layout] of all.entries()) {
    const { kind, key, results } = layout
    // Cells beyond the last heading are kept, as they may be the rest of a result with a comma in it.
    const beyond = place === all.length - 1 ? Math.max(key, ...results) + 1 : Infinity
    const rows = body.filter(isBody).flatMap(({ line, cells }) => {
      const own = [...results.map((index) => cells[index] ?? ''), ...cells.slice(beyond)]
      const text = own
        .map((cell) => cell.replace(/\s+/g, ' '))
        .join('\t')
        .trimEnd()
      return text || cells[key] ? { line, cells, text } : []
    })
    const headings = results.map((index) => header.cells[index] ?? '')
    const roll = kind === 'roll' ? readRollHeading(header.cells[key] ?? '') : undefined
    const table = {
      line: header.line,
      name: title.name || named(headings[0]),
      dice: roll?.dice ?? title.dice,
      added: roll?.added ?? title.added,
      headings,
      rows: (kind === 'weight' ? weightedRows : rolledRows)(layout, rows, out),
    }
    if (kind === 'weight') weigh(table, header.cells[key] ?? '', out)
    const before = tables.at(-1)
    if (before && goesOn(before, table)) before.rows = before.rows.concat(table.rows)
    else tables.push(before ? { ...table, name: named(headings[0]) || table.name } : table)
  }
  for (const table of tables) addTable(out, table)
}

function weigh(table: DraftTable, heading: string, out: Findings): void {
  const total = table.rows.at(-1)?.spans[0]?.to
  if (total === undefined) return
  table.dice = flatDice(1, total)
  out.remarks.push(`The column ${quoted(heading)} gives each row its share of ${table.dice}.`)
}

/** A long table is often set as two halves, of which the second counts on from the first. */
function goesOn(first: DraftTable, second: DraftTable): boolean {
  const [end, start] = [first.rows.at(-1)?.spans[0]?.to, second.rows[0]?.spans[0]?.from]
  return first.dice === second.dice && (start ?? Infinity) > (end ?? 0)
}
