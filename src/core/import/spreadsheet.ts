/** Finds the headings in spreadsheet text, whatever parts its cells, and reads what is under them. */
import { at } from '../lookup'
import { Refusal } from '../refusal'
import { listed, quoted } from '../words'
import type { Destination } from './context'
import type { Findings } from './findings'
import { DELIMITERS, readGrid, type GridRow } from './grid'
import { isNameHeading, likelyHeadings, NAME, possibleHeadings, readHeadings } from './headings'
import { fittingHeadings, RosterReader } from './roster-reader'
import { isTableHeader, readGridTable } from './table-grid'
import {
  readSide,
  refuseNamelessColumns,
  sideHeadings,
  stackedSheets,
  turned,
} from './turned-sheet'

/** Headings are looked for this far down. */
const TOP = { characters: 20_000, rows: 12, rowsDownTheSide: 60 }

const filled = ({ cells }: GridRow) => cells.filter(Boolean)
const isWide = (row: GridRow) => filled(row).length > 1
const rowWords = (row: GridRow) => filled(row).join(' ').replace(/\s+/g, ' ')
const isRule = ({ cells }: GridRow) =>
  cells.length > 1 && cells.every((cell) => /^(?::?-+:?)?$/.test(cell))

/** Excel takes a first line of `sep=;` for the delimiter. */
const isTitle = (words: string) => words !== '' && !/^sep=/i.test(words)

function topRows(text: string, delimiter: string, most = TOP.rows): GridRow[] {
  const rows: GridRow[] = []
  readGrid(text.slice(0, TOP.characters), delimiter, (row) => isRule(row) || rows.push(row))
  return rows.slice(0, most)
}

/** The cells that could head a roster of any rule system. A System column speaks for itself. */
export function doubtfulHeadings(text: string): string[][] {
  const rows = DELIMITERS.flatMap((delimiter) => {
    const top = topRows(text, delimiter, TOP.rowsDownTheSide)
    return [...top.slice(0, TOP.rows).map(({ cells }) => cells), sideHeadings(top)]
  })
  const named = rows.some((cells) => cells.some((cell) => /^system$/i.test(cell)))
  return named ? [] : rows.filter((cells) => cells.length > 1 && cells.some(isNameHeading))
}

function noteTitles(titles: string[], out: Findings): void {
  for (const words of titles.filter(isTitle)) {
    out.remarks.push(`${quoted(words)} stands above the headings, so it is taken for a title.`)
  }
}

/** `first` are the first rows under the headings. */
function rosterReader(header: GridRow, first: GridRow[], into: Destination, out: Findings) {
  const headings = fittingHeadings(possibleHeadings(header.cells, into), first, into)
  return new RosterReader(headings, header.line, into, out)
}

/** Hands over the rows under the one on `line`, and names those that cannot be trusted. */
function readBody(
  text: string,
  delimiter: string,
  line: number,
  out: Findings,
  take: (row: GridRow) => void,
): void {
  const stopped = readGrid(text, delimiter, (row) => {
    if (row.line <= line || isRule(row)) return
    if (row.broken) out.skip(row.line, 'This row was left out: a quote in it is not closed.')
    else take(row)
  })
  if (stopped) out.skip(stopped, 'Too many rows have broken quotes, so the rest was left out.')
}

function readTurned(text: string, delimiter: string, into: Destination, out: Findings): boolean {
  const all: GridRow[] = []
  readGrid(text, delimiter, (row) => isRule(row) || all.push(row))
  const sheets = stackedSheets(all)
  const sides = sheets.map((rows) => rows.length <= TOP.rowsDownTheSide && readSide(rows, into))
  if (!sides.every((side) => typeof side === 'object')) return false
  for (const [place, side] of sides.entries()) {
    const rows = at(sheets, place)
    noteTitles(rows.slice(0, rows.length - side.cells.length).map(rowWords), out)
    const columns = turned(rows, side, out)
    const reader = rosterReader(at(columns, 0), columns.slice(1, TOP.rows), into, out)
    for (const row of columns.slice(1)) reader.read(row)
    reader.finish()
  }
  return true
}

/** A first column of `#` counts the rows of a roster just as it does those of a table. */
function isNumberedRoster(cells: string[], into: Destination): boolean {
  const headings = /^(?:#|no\.?)$/i.test(cells.find(Boolean) ?? '') && readHeadings(cells, into)
  if (!headings) return false
  const stats = headings.layout.columns.filter((one) => !one.many && headings.columns.includes(one))
  // One of a weapon's columns, such as Type, could head anything.
  return stats.length > (headings.layout === into.reader ? 0 : 1)
}

function readRoster(text: string, delimiter: string, into: Destination, out: Findings): boolean {
  const top = topRows(text, delimiter, TOP.rowsDownTheSide)
  // A table's columns may well be headed Name or Vehicle.
  const first = top.find(isWide)?.cells ?? []
  if (isTableHeader(first) && !isNumberedRoster(first, into)) return false
  const header = top.slice(0, TOP.rows).find((row) => isWide(row) && readHeadings(row.cells, into))
  const knownAcross = (header && readHeadings(header.cells, into)?.known) ?? 0
  const knownDown = readSide(at(stackedSheets(top), 0), into)?.known ?? 0
  if (knownDown > knownAcross && readTurned(text, delimiter, into, out)) return true
  if (!header) return false
  const place = top.indexOf(header)
  noteTitles(top.slice(0, place).map(rowWords), out)
  const reader = rosterReader(header, top.slice(place + 1, place + TOP.rows), into, out)
  readBody(text, delimiter, header.line, out, (row) => reader.read(row))
  reader.finish()
  return true
}

function readTableSheet(text: string, delimiter: string, into: Destination, out: Findings) {
  const top = topRows(text, delimiter)
  const header = top.find(({ cells }) => isTableHeader(cells, true))
  if (!header) return false
  // A row that starts with a die, such as `d4,3,9`, looks like the head of a table.
  if (header !== top.find(isWide)) refuseNamelessRoster(text, into)
  const titles = top.slice(0, top.indexOf(header)).map(rowWords)
  const title = titles.find(isTitle) ?? ''
  noteTitles(
    titles.filter((words) => words !== title),
    out,
  )
  const body: GridRow[] = []
  readBody(text, delimiter, header.line, out, (row) => body.push(row))
  readGridTable({ name: title }, header, body, out)
  return true
}

/** A roster whose columns are lined up with spaces, as in a plain text file. */
function readAligned(text: string, into: Destination, out: Findings): boolean {
  const withTabs = (lines: string) => lines.replace(/ {2,}/g, '\t')
  const [header] = topRows(withTabs(text.slice(0, TOP.characters)), '\t').filter(isWide)
  if (!header || /[\d:]/.test(rowWords(header)) || isTableHeader(header.cells)) return false
  if (!readHeadings(header.cells, into)) return false
  const reader = rosterReader({ ...header, cells: filled(header) }, [], into, out)
  noteTitles(
    text.split('\n', header.line - 1).map((line) => line.trim()),
    out,
  )
  readBody(withTabs(text), '\t', header.line, out, (row) => {
    const cells = filled(row)
    if (cells.length === filled(header).length) return reader.read({ ...row, cells })
    const advice = 'Part its cells with two spaces or more, and write n/a in an empty one.'
    out.skip(
      row.line,
      `${quoted(rowWords(row))} was left out: it does not fit the headings. ${advice}`,
    )
  })
  reader.finish()
  return true
}

/** Reads a roster or a table, and says whether the text was one. */
export function readSpreadsheet(text: string, into: Destination, out: Findings): boolean {
  if (DELIMITERS.some((delimiter) => readRoster(text, delimiter, into, out))) return true
  if (readAligned(text, into, out)) return true
  // Tables with tabs and pipes come from books and wikis, and may wrap or follow one another.
  return [',', ';'].some((delimiter) => readTableSheet(text, delimiter, into, out))
}

/** Headings of ours without a name. As a line of text, `Guns,Armor` might pass for any game's stats. */
export function refuseNamelessRoster(text: string, into: Destination): void {
  for (const delimiter of DELIMITERS) {
    const [header, ...rows] = topRows(text, delimiter).filter(isWide)
    if (!header || rows[0]?.cells.length !== header.cells.length) continue
    refuseNamelessColumns([header, ...rows], into)
    const [{ columns }] = likelyHeadings(header.cells, into)
    const stats = header.cells.filter((_, index) => columns[index])
    if (stats.length === 0 || columns.some((column) => column?.name === NAME.name)) continue
    // `Revolver, Shotgun` is a stat line, unless what stands under it is plainly a row of values.
    const hasNumber = ({ cells }: GridRow) =>
      cells.some((cell, index) => columns[index] && /^d?\d+%?$/i.test(cell))
    const unspaced =
      ',;'.includes(delimiter) && !text.slice(0, TOP.characters).includes(`${delimiter} `)
    const overValues =
      (stats.length > 1 && rows.some(hasNumber)) ||
      (unspaced && !into.reader.isStats(rows[0].cells.join(', '), into.campaign))
    if (!overValues) continue
    throw new Refusal(
      `This looks like a spreadsheet, but line ${header.line} has no Name column beside ${listed(stats.slice(0, 3).map(quoted))}. Add one, or give that heading to the column with the names.`,
    )
  }
}

/** Rows of cells without headings that we know must not pass for a plain list. */
export function refuseStrangeSpreadsheet(text: string, { reader }: Destination): void {
  for (const delimiter of DELIMITERS) {
    const rows = topRows(text, delimiter).filter(({ cells }) => cells.length > 1)
    const width = rows[0]?.cells.length ?? 0
    // People put a space after a comma, and spreadsheets do not.
    const spaced = delimiter !== '\t' && text.slice(0, text.indexOf('\n')).includes(`${delimiter} `)
    const even = rows.length > 1 && rows.every(({ cells }) => cells.length === width)
    if (!even || (spaced && width < 4) || (rows[0]?.line ?? 0) > 3) continue
    const some = reader.columns.slice(1, 5).map(({ name }) => name)
    throw new Refusal(
      `This looks like a spreadsheet, but line ${rows[0]?.line} has no headings that Rangefinder knows. A roster needs Name and another, such as ${some.join(', ')}. A table needs Roll and Result.`,
    )
  }
}
