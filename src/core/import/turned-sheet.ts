/** A spreadsheet with its headings down the side, and a character or a weapon to each column. */
import { at } from '../lookup'
import { Refusal } from '../refusal'
import { quoted } from '../words'
import type { Destination } from './context'
import type { Findings } from './findings'
import type { GridRow } from './grid'
import { likelyHeadings, NAME, readHeadings, type Headings } from './headings'

/** What often stands in the corner, between the headings and the names, in place of `Name`. */
const CORNER = /^(?:|stats?|attributes?|traits?|skills?|fields?)$/i
/** `Stat | Value` heads one character's stats, and names no one. */
const NO_NAME = /^(?:values?|scores?|ratings?|\P{L}+)$/iu

const isName = (cell = '') => /^name$/i.test(cell)
const isFigure = (cell: string) => /^d?\d+$/i.test(cell)

/** Without the titles above, and the empty columns at the left that a Markdown table always has. */
function sheetRows(all: readonly GridRow[]): GridRow[] {
  const firstFilled = ({ cells, broken }: GridRow) => (broken ? Infinity : cells.findIndex(Boolean))
  const margin = Math.min(...all.map(firstFilled))
  const rows = all.map((row) => ({ ...row, cells: row.cells.slice(margin) }))
  const start = rows.findIndex(({ cells }) => cells.slice(1).some(Boolean))
  return start < 0 ? [] : rows.slice(start)
}

/** Sheets that stand one under another each have their own Name. */
export function stackedSheets(all: readonly GridRow[]): GridRow[][] {
  const named = all.flatMap(({ cells }, place) => (isName(cells.find(Boolean)) ? place : []))
  const starts = [0, ...named.slice(1)]
  return starts.map((start, place) => all.slice(start, starts[place + 1]))
}

export const sideHeadings = (all: readonly GridRow[]) =>
  sheetRows(all).map(({ cells }) => cells[0] ?? '')

/** The headings down the side, if it starts with Name, or most are known and one has the names. */
export function readSide(all: readonly GridRow[], into: Destination) {
  const [top, ...others] = sheetRows(all)
  if (!top || others.length === 0) return undefined
  const [corner = '', ...names] = top.cells
  const below = others.map(({ cells }) => cells[0] ?? '')
  let headings = readHeadings([corner, ...below], into)
  if (!headings && !names.some((name) => NO_NAME.test(name))) {
    const isStat = likelyHeadings([corner], into, true)[0].known > 0
    const hasFigures = others.some(({ cells }) => cells.some(isFigure))
    if (CORNER.test(corner) || (!isStat && below.length > 1 && hasFigures))
      headings = readHeadings([NAME.name, ...below], into)
  }
  const known = headings?.columns.filter(Boolean).length ?? 0
  const isPlain = isName(corner) && others.every(({ cells }) => cells.length > 1)
  return isPlain || known * 2 > below.length + 1 ? headings : undefined
}

/** Its columns as rows, all on the line of the names. The first has the headings. */
export function turned(all: readonly GridRow[], { cells: side, columns }: Headings, out: Findings) {
  const namesAt = columns.findIndex((column) => column?.name === NAME.name)
  const rows = sheetRows(all)
  const { line, cells: names } = at(rows, namesAt)
  // Here a cell out of place would give one character the stats of the next.
  const faulty = rows.find(({ cells, broken }) => broken || cells.slice(names.length).some(Boolean))
  if (faulty) {
    const why = faulty.broken ? 'a quote that is not closed' : 'more cells than there are names'
    throw new Refusal(
      `This spreadsheet has its headings down the side, and line ${faulty.line} has ${why}. Put quotes around a cell that holds a comma.`,
    )
  }
  for (const [place, { line, cells }] of rows.entries()) {
    if (columns[place] || cells.slice(1).some(Boolean)) continue
    const words = quoted(at(cells, 0))
    if (cells.length > 1)
      out.remarks.push(`${words} has nothing beside it, so it is taken for a title.`)
    else out.skip(line, `${words} was left out: it is a line of text, not a row.`)
  }
  const corner = at(names, 0)
  if (corner !== side[namesAt] && !CORNER.test(corner))
    out.doubt(line, `No row is headed Name, so the names are taken from beside ${quoted(corner)}.`)
  return names.map((_, place) => ({
    line,
    cells: place === 0 ? side : rows.map(({ cells }) => cells[place] ?? ''),
    broken: false,
  }))
}

/** Stats down the side and several columns of values are a roster, though no row has the names. */
export function refuseNamelessColumns(rows: readonly GridRow[], into: Destination): void {
  const [{ known }] = likelyHeadings(sideHeadings(rows), into)
  if (known < 2 || known * 2 <= rows.length || rows.some(({ cells }) => cells.length < 3)) return
  if (!rows.some(({ cells }) => cells.some(isFigure))) return
  throw new Refusal(
    'This looks like a spreadsheet with its headings down the side, but no row is headed Name. Add one.',
  )
}
