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
const SUM = /^(?:grand |sub)?(?:totals?|sum):?$/i
const WEIGHT = /^(?:weights?|chance|odds|frequency|probability|%)(?: ?\(?%\)?)?$/i

/** Each row is looked up under every heading, so more would be slow. */
const MOST_COLUMNS = 100

/** The columns of one table. Several may stand side by side. */
interface Layout {
  kind: 'roll' | 'late roll' | 'from and to' | 'weight'
  /** The column that says when a row comes up. */
  key: number
  results: number[]
}

function layouts(headings: string[]): Layout[] {
  const filled = headings.flatMap((heading, index) => (heading ? index : []))
  const [key = 0, ...rest] = filled
  const first = headings[key] ?? ''
  if (rest.length === 0 || rest.length > MOST_COLUMNS) return []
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
  const roll = filled.find((index) => /^roll$/i.test(headings[index] ?? ''))
  const later = roll ?? filled.find((index) => WEIGHT.test(headings[index] ?? ''))
  if (later === undefined) return []
  const results = filled.filter((index) => index !== later)
  return [{ kind: roll === undefined ? 'weight' : 'late roll', key: later, results }]
}

/**
 * Whether these headings can only be a table's. A Weight or Roll among several others may be a roster's,
 * so `doubtful` is for when nothing else has claimed them.
 */
export function isTableHeader(headings: string[], doubtful = false): boolean {
  const [layout] = layouts(headings)
  return (
    layout !== undefined &&
    (doubtful || ['roll', 'from and to'].includes(layout.kind) || layout.results.length < 2)
  )
}

/** Whether the rows under these headings must be read by column, and not from the left as prose. */
export function needsColumns(headings: string[]): boolean {
  const found = layouts(headings)
  return found.length > 1 || found.some(({ kind }) => kind !== 'roll')
}

function rolledRows({ kind, key }: Layout, rows: (CellRow & { text: string })[], out: Findings) {
  return rows.flatMap(({ line, cells, text }): DraftRow[] => {
    const written = cells
      .slice(key, key + (kind === 'from and to' ? 2 : 1))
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
    const [, number = ''] =
      /^(\d{0,9}(?:[.,]\d{1,2}|\.\d{3,4}|[.,]0+)?(?:e[+-]\d\d)?) ?%?$/i.exec(written) ?? []
    const weight = /,000$/.test(number) ? 0 : Number(number.replace(',', '.'))
    const isSum = SUM.test(text)
    if (weight > 0 && !isSum) return { line, text, weight }
    const why = isSum ? 'it adds up the others' : `${quoted(written)} is no weight, such as 3`
    out.skip(line, `This row was left out: ${why}.`)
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

/** One sheet may hold many tables, with a column for their names. An empty cell is the one above. */
function byTableName(body: CellRow[], column: number): Map<string, CellRow[]> {
  const tables = new Map<string, CellRow[]>()
  let name = ''
  for (const { line, cells } of body) {
    name = cells[column] || name
    const row = { line, cells: cells.map((cell, index) => (index === column ? '' : cell)) }
    if (!tables.get(name)?.push(row)) tables.set(name, [row])
  }
  return tables
}

/** Adds the table, or the tables side by side, under a row of headings. */
export function readGridTable(
  title: Pick<DraftTable, 'name' | 'dice' | 'added'>,
  header: CellRow,
  body: CellRow[],
  out: Findings,
): void {
  const nameColumn = header.cells.findIndex((cell) => /^table(?: name)?$/i.test(cell))
  const others = header.cells.with(nameColumn, '')
  if (nameColumn >= 0 && isTableHeader(others, true)) {
    for (const [name, rows] of byTableName(body, nameColumn))
      readGridTable({ ...title, name }, { ...header, cells: others }, rows, out)
    return
  }
  const tables: DraftTable[] = []
  const all = layouts(header.cells)
  // A table that runs over a page repeats its headings.
  const headingText = header.cells.join()
  const under = body.filter(({ cells }) => cells.join() !== headingText)
  for (const [place, layout] of all.entries()) {
    const { kind, key, results } = layout
    // Cells beyond the last heading are kept, as they may be the rest of a result with a comma in it.
    const beyond = place === all.length - 1 ? Math.max(key, ...results) + 1 : Infinity
    const rows = under.flatMap(({ line, cells }) => {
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
  const message = `The column ${quoted(heading)} gives each row its share of ${table.dice}.`
  // Beside several other columns, it may be what some gear weighs.
  if (table.headings?.length === 1) out.remarks.push(message)
  else out.doubt(table.line, message)
}

/** A long table is often set as two halves, of which the second counts on from the first. */
function goesOn(first: DraftTable, second: DraftTable): boolean {
  const [end, start] = [first.rows.at(-1)?.spans[0]?.to, second.rows[0]?.spans[0]?.from]
  return first.dice === second.dice && (start ?? Infinity) > (end ?? 0)
}
