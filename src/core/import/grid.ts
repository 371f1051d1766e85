/** Spreadsheet text as rows of cells. */
import Papa from 'papaparse'
import { checkLines } from './size'

export interface GridRow {
  line: number
  cells: string[]
  /** Its quotes do not pair up, so its cells cannot be trusted. */
  broken: boolean
}

export const DELIMITERS = [',', ';', '\t', '|'] as const

/** What a spreadsheet would run as a formula. Leading apostrophes count, so that they survive. */
const FORMULA = /^['\s]*[=+\-@]/

/** Each broken row costs a new start, so a file of nothing else must stop somewhere. */
const MOST_BROKEN_ROWS = 50

const unguarded = (cell: string) =>
  (cell.startsWith("'") && FORMULA.test(cell) ? cell.slice(1) : cell).trim()

function breaksIn(text: string, from: number, to: number): number {
  let count = 0
  for (let at = from; at < to; at++) if (text[at] === '\n') count++
  return count
}

/** The rows that hold anything, and the line at which reading stopped short, if it did. */
export function gridOf(text: string, delimiter: string): { rows: GridRow[]; stopped?: number } {
  const rows: GridRow[] = []
  let line = 1
  // People type a space before an opening quote. A closing one has no word after it.
  let rest = text.replace(new RegExp(`([${delimiter}]) +"(?=[^"\\s${delimiter}])`, 'g'), '$1"')
  for (let starts = 0; rest !== ''; starts++) {
    if (starts > MOST_BROKEN_ROWS) return { rows, stopped: line }
    const source = rest
    let cursor = 0
    rest = ''
    Papa.parse<string[]>(source, {
      delimiter,
      newline: '\n',
      step({ data, errors, meta }, parser) {
        if (errors.length > 0) {
          // An open quote swallows the rows below it, so they are read afresh.
          rows.push({ line: line++, cells: [], broken: true })
          const end = source.indexOf('\n', cursor)
          rest = end < 0 ? '' : source.slice(end + 1)
          return parser.abort()
        }
        const cells = data.map(unguarded)
        if (cells.some(Boolean)) checkLines(rows.push({ line, cells, broken: false }))
        line += breaksIn(source, cursor, meta.cursor)
        cursor = meta.cursor
      },
    })
  }
  return { rows }
}

/** CSV that Excel opens as UTF-8, and in which no cell runs as a formula. */
export function csvText(rows: string[][]): string {
  return `\ufeff${Papa.unparse(rows, { escapeFormulae: FORMULA, quotes: (cell: string) => /[;\t]/.test(cell) })}\r\n`
}
