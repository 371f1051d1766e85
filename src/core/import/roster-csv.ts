/** Rosters as spreadsheets hold them, written and read. */
import { z } from 'zod'
import { Refusal } from '../refusal'
import { knownSystems } from '../systems/registry'
import { listed, quoted } from '../words'
import { otherSystem, type Destination } from './context'
import { evenText } from './even-text'
import { readTags, type Findings } from './findings'
import { csvText, type GridRow } from './grid'
import { EXACT, readHeadings, lookupKey, NAME, TRAILING, type Headings } from './headings'
import { LONGEST_LINE } from './lines'
import type { Layout } from './reader'
import { sameContent, type Content } from './shelves'

const exactEntry = z.object({
  thing: z.looseObject({ name: z.string() }),
  notes: z.string(),
  tags: z.array(z.string()),
})

/** What spreadsheets and people put in a cell that has no value. */
const NOTHING = /^(?:[-–—]+|n\/?a|null)$/i

const isValue = (column: string | undefined, cell: string) =>
  cell !== '' && (column === 'Name' || !NOTHING.test(cell))

const isName = (cell: string) => cell.length === 4 && cell.toLowerCase() === 'name'

const SUM_ROW = /^(?:(?:grand |sub-?)?totals?|sum|average|mean):?$/i

type Cells = Map<string, string>

function toCells({ thing, notes, tags }: Content, { reader, system }: Destination): Cells {
  const cells: Cells = new Map()
  const fill = (name: string, text = '') => {
    const cell = text && evenText(text).trim()
    if (isValue(name, cell)) cells.set(name, cell)
  }
  const own = reader.toCells(thing)
  fill('Name', thing.name)
  for (const { name } of reader.columns) fill(name, own[name])
  fill('Tags', tags.join(', '))
  fill('Notes', notes)
  fill('System', system.id)
  return cells
}

function readContent(
  cells: Cells,
  layout: Layout,
  into: Destination,
): Content & { doubts: string[] } {
  const name = cells.get('Name')?.replace(/\s+/g, ' ')
  if (!name) throw new Refusal('It has no name.')
  const own: Cells = new Map()
  for (const { name } of layout.columns) {
    const cell = cells.get(name)
    if (!cell) continue
    if (cell.length > LONGEST_LINE) throw new Refusal(`Its ${name} cell is too long.`)
    own.set(name, cell)
  }
  const { thing, doubts } = layout.fromCells(name, own, into.campaign)
  return {
    thing,
    notes: [cells.get('Notes'), ...doubts.map(({ note }) => note)].filter(Boolean).join('\n'),
    tags: readTags(cells.get('Tags') ?? ''),
    doubts: doubts.map(({ message }) => message),
  }
}

const contentJson = ({ thing, notes, tags }: Content) => JSON.stringify({ thing, notes, tags })

const escaped = (unit: string) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`

function readsBack(content: Content, cells: Cells, into: Destination): boolean {
  try {
    return sameContent(readContent(cells, into.reader, into), content)
  } catch (error) {
    if (error instanceof Refusal) return false
    throw error
  }
}

/** Every row is read back as it is written, so that importing the file gives the same entries. */
export function rosterCsv(entries: readonly Content[], into: Destination): string {
  const names = [NAME, ...into.reader.columns, ...TRAILING].map(({ name }) => name)
  const rows = entries.map((entry) => {
    const cells = toCells(entry, into)
    const row = names.map((name) => cells.get(name) ?? '')
    if (!readsBack(entry, cells, into)) row.push(contentJson(entry).replace(/[^ -~]/g, escaped))
    return row
  })
  if (rows.some(({ length }) => length > names.length)) names.push(EXACT.name)
  for (const row of rows) row[names.length - 1] ??= ''
  return csvText([names, ...rows])
}

/** The entry in a row's Exact cell, as long as no one has edited the row since. */
function readExact(cells: Cells, into: Destination): Content | undefined {
  try {
    const entry = exactEntry.parse(JSON.parse(cells.get(EXACT.name) ?? ''))
    const written = toCells(entry, into)
    const same = [...written].every(([name, cell]) => cells.get(name) === cell)
    return same && written.size === cells.size - 1 ? entry : undefined
  } catch {
    // Whatever is wrong with the cell, the caller says so and reads the others.
    return undefined
  }
}

function checkSystem(cell: string | undefined, { system }: Destination): void {
  if (!cell || cell === system.id) return
  const is = ({ id, name }: Destination['system']) =>
    [id, name].some((one) => lookupKey(one) === lookupKey(cell))
  if (!is(system)) throw otherSystem(knownSystems().find(is)?.id ?? cell, system)
}

/** Reads the rows under a roster's headings, one at a time, so that they need not all be held. */
export class RosterReader {
  private readonly strange = new Set<string>()
  private empty = true

  constructor(
    private headings: Headings,
    private readonly into: Destination,
    private readonly out: Findings,
  ) {}

  read({ line, cells: values }: GridRow): void {
    this.empty = false
    // Sheets that were pasted one under another repeat their headings.
    const again = values.some(isName) && readHeadings(values, this.into)
    const filled = values.findLastIndex(Boolean) + 1
    const { length: width } = this.headings.cells
    const fault =
      filled > width
        ? `it has ${filled} cells under ${width} headings. Put quotes around a cell that holds a comma`
        : values.length === 1 && width > 2 && 'it is a line of text, not a row'
    if (again && again.known > values.filter(Boolean).length / 2) this.headings = again
    else if (fault) this.out.skip(line, `${quoted(values[0] ?? '')} was left out: ${fault}.`)
    else this.readCells(line, values)
  }

  /** `line` is that of the headings. */
  finish(line: number): void {
    const { strange, out } = this
    if (this.empty) out.skip(line, 'There are headings, but no rows under them.')
    if (strange.size === 0) return
    const names = listed([...strange].slice(0, 20).map(quoted))
    const are =
      strange.size === 1 ? 'is no known column, so it is' : 'are no known columns, so they are'
    out.doubt(line, `${names} ${are} kept in the notes.`)
  }

  private readCells(line: number, values: string[]): void {
    const cells: Cells = new Map()
    const extras: string[] = []
    values.forEach((value, index) => {
      const name = this.headings.columns[index]?.name
      if (!isValue(name, value)) return
      if (name) {
        const before = cells.get(name)
        return void cells.set(name, before ? `${before}, ${value}` : value)
      }
      const heading = this.headings.cells[index] || `Column ${index + 1}`
      this.strange.add(heading)
      extras.push(`${heading}: ${value}`)
    })
    if (cells.size + extras.length === 0) return
    checkSystem(cells.get('System'), this.into)
    const name = cells.get('Name')
    this.out.attempt(line, name ? quoted(name) : 'This row', () => this.add(line, cells, extras))
  }

  private add(line: number, cells: Cells, extras: string[]): void {
    const { into, out } = this
    if (SUM_ROW.test(cells.get('Name') ?? '') && !cells.has('System')) {
      throw new Refusal('It looks like a row of sums. Rename it if it is someone.')
    }
    const exact = cells.has(EXACT.name) ? readExact(cells, into) : undefined
    const { thing, notes, tags, doubts } = exact
      ? { ...exact, doubts: [] }
      : readContent(cells, this.headings.layout, into)
    if (cells.has(EXACT.name) && !exact) {
      out.doubt(line, `${quoted(thing.name)} was edited, so its Exact cell is no longer used.`)
    }
    for (const doubt of doubts) out.doubt(line, doubt)
    out.add(line, thing, { notes: [notes, ...extras].filter(Boolean).join('\n'), tags })
  }
}
