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

/** A notes app sets a whole cell in bold, or makes it a link. */
const withoutMarkdown = (cell: string) =>
  cell.replace(/^\s*(?:\*\*|\[\[){1,2}([^*[\]]+)(?:\*\*|\]\]){1,2}\s*$/, '$1')

function breaksIn(text: string, from: number, to: number): number {
  let count = 0
  for (let at = text.indexOf('\n', from); at >= 0 && at < to; at = text.indexOf('\n', at + 1))
    count++
  return count
}

/** Hands over each row that holds anything, and gives the line at which it stopped short, if it did. */
export function readGrid(
  text: string,
  delimiter: string,
  take: (row: GridRow) => void,
): number | undefined {
  let rows = 0
  let line = 1
  // People type a space before an opening quote. A closing one has no word after it.
  let rest = text.replace(new RegExp(`([${delimiter}]) +"(?=[^"\\s${delimiter}])`, 'g'), '$1"')
  for (let starts = 0; rest !== ''; starts++) {
    if (starts > MOST_BROKEN_ROWS) return line
    const source = rest
    let cursor = 0
    rest = ''
    Papa.parse<string[]>(source, {
      delimiter,
      newline: '\n',
      step({ data, errors, meta }, parser) {
        if (errors.length > 0) {
          // An open quote swallows the rows below it, so they are read afresh.
          take({ line: line++, cells: [], broken: true })
          const end = source.indexOf('\n', cursor)
          rest = end < 0 ? '' : source.slice(end + 1)
          return parser.abort()
        }
        const cells = (delimiter === '|' ? data.map(withoutMarkdown) : data).map(unguarded)
        if (cells.some(Boolean)) {
          checkLines(++rows)
          take({ line, cells, broken: false })
        }
        line += breaksIn(source, cursor, meta.cursor)
        cursor = meta.cursor
      },
    })
  }
  return undefined
}

/** CSV that Excel opens as UTF-8, and in which no cell runs as a formula. */
export function csvText(rows: string[][]): string {
  return `\ufeff${Papa.unparse(rows, { escapeFormulae: FORMULA, quotes: (cell: string) => /[;\t]/.test(cell) })}\r\n`
}
