/** Rosters as spreadsheets hold them, written and read. */
import { z } from 'zod'
import { Refusal } from '../refusal'
import { SYSTEMS } from '../systems/registry'
import { listed, quoted } from '../words'
import { otherSystem, type Destination } from './context'
import { evenText } from './even-text'
import { tagsOf, type Findings } from './findings'
import { csvText, type GridRow } from './grid'
import { LONGEST_LINE } from './lines'
import type { Column } from './reader'
import { sameContent, type Content } from './shelves'

const NAME: Column = { name: 'Name', aliases: ['enemy', 'character', 'unit', 'npc', 'item name'] }
const TRAILING: Column[] = [
  { name: 'Tags', aliases: ['tag'], many: true },
  { name: 'Notes', aliases: ['note', 'description', 'comment', 'comments'], many: true },
  { name: 'System' },
]
/** Holds an entry whole, in the rare row where the other cells cannot. */
const EXACT: Column = { name: 'Exact' }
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

const keyOf = (heading: string) => heading.toLowerCase().replace(/\(.*\)|[^\p{L}\p{N}]/gu, '')

const keysOf = ({ name, aliases = [] }: Column) => [name, ...aliases].map(keyOf)
const headingKey = (cell: string) => keyOf(cell.slice(0, 60))
const NAME_KEYS = keysOf(NAME)

export const isNameHeading = (cell: string) => NAME_KEYS.includes(headingKey(cell))

/** Each heading's column, if these cells are a roster's headings. */
export function columnsOf(
  cells: string[],
  { reader }: Destination,
): (Column | undefined)[] | undefined {
  if (!cells.some(isNameHeading)) return undefined
  const known = [NAME, ...reader.columns, ...TRAILING, EXACT]
  const keys = known.map(keysOf)
  const taken = new Set<Column>()
  const columns = cells.map(headingKey).map((key) => {
    const column = known.find(({ many }, index) =>
      keys[index]?.includes(many ? key.replace(/\d+$/, '') : key),
    )
    if (!column || (taken.has(column) && !column.many)) return undefined
    taken.add(column)
    return column
  })
  return taken.size > 1 ? columns : undefined
}

function cellsOf({ thing, notes, tags }: Content, { reader, system }: Destination): Cells {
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

function contentOf(cells: Cells, into: Destination): Content & { doubts: string[] } {
  const name = cells.get('Name')?.replace(/\s+/g, ' ')
  if (!name) throw new Refusal('It has no name.')
  const own: Cells = new Map()
  for (const { name } of into.reader.columns) {
    const cell = cells.get(name)
    if (!cell) continue
    if (cell.length > LONGEST_LINE) throw new Refusal(`Its ${name} cell is too long.`)
    own.set(name, cell)
  }
  const { thing, doubts } = into.reader.fromCells(name, own, into.campaign)
  return {
    thing,
    notes: [cells.get('Notes'), ...doubts.map(({ note }) => note)].filter(Boolean).join('\n'),
    tags: tagsOf(cells.get('Tags') ?? ''),
    doubts: doubts.map(({ message }) => message),
  }
}

const textOf = ({ thing, notes, tags }: Content) => JSON.stringify({ thing, notes, tags })

function readsBack(content: Content, cells: Cells, into: Destination): boolean {
  try {
    return sameContent(contentOf(cells, into), content)
  } catch (error) {
    if (error instanceof Refusal) return false
    throw error
  }
}

/** Every row is read back as it is written, so that importing the file gives the same entries. */
export function rosterCsv(entries: readonly Content[], into: Destination): string {
  const rows = entries.map((entry) => {
    const cells = cellsOf(entry, into)
    if (readsBack(entry, cells, into)) return cells
    const escape = (unit: string) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`
    return cells.set(EXACT.name, textOf(entry).replace(/[^ -~]/g, escape))
  })
  const exact = rows.some((cells) => cells.has(EXACT.name)) ? [EXACT] : []
  const names = [NAME, ...into.reader.columns, ...TRAILING, ...exact].map(({ name }) => name)
  return csvText([names, ...rows.map((cells) => names.map((name) => cells.get(name) ?? ''))])
}

/** The entry in a row's Exact cell, as long as no one has edited the row since. */
function exactOf(cells: Cells, into: Destination): Content | undefined {
  try {
    const entry = exactEntry.parse(JSON.parse(cells.get(EXACT.name) ?? ''))
    const written = cellsOf(entry, into)
    const same = [...written].every(([name, cell]) => cells.get(name) === cell)
    return same && written.size === cells.size - 1 ? entry : undefined
  } catch {
    // Whatever is wrong with the cell, the caller says so and reads the others.
    return undefined
  }
}

function readRow(line: number, cells: Cells, extras: string[], into: Destination, out: Findings) {
  const name = cells.get('Name')
  out.attempt(line, name ? quoted(name) : 'This row', () => {
    if (SUM_ROW.test(name ?? '') && !cells.has('System')) {
      throw new Refusal('It looks like a row of sums. Rename it if it is someone.')
    }
    const exact = cells.has(EXACT.name) ? exactOf(cells, into) : undefined
    const { thing, notes, tags, doubts } = exact ? { ...exact, doubts: [] } : contentOf(cells, into)
    if (cells.has(EXACT.name) && !exact) {
      out.doubt(line, `${quoted(thing.name)} was edited, so its Exact cell is no longer used.`)
    }
    for (const doubt of doubts) out.doubt(line, doubt)
    out.add(line, thing, { notes: [notes, ...extras].filter(Boolean).join('\n'), tags })
  })
}

function checkSystem(cell: string | undefined, { system }: Destination): void {
  const is = ({ id, name }: Destination['system']) =>
    [id, name].some((one) => keyOf(one) === keyOf(cell ?? ''))
  if (cell && cell !== system.id && !is(system))
    throw otherSystem(SYSTEMS.find(is)?.id ?? cell, system)
}

/** Reads the rows under a roster's headings. */
export function readRoster(header: GridRow, rows: GridRow[], into: Destination, out: Findings) {
  let headings = header.cells
  let columns = columnsOf(headings, into) ?? []
  const strange = new Set<string>()
  if (rows.length === 0) out.skip(header.line, 'There are headings, but no rows under them.')
  for (const { line, cells: values } of rows) {
    // Sheets that were pasted one under another repeat their headings.
    const again = values.some(isName) && columnsOf(values, into)
    if (again && again.filter(Boolean).length > values.filter(Boolean).length / 2) {
      ;[headings, columns] = [values, again]
      continue
    }
    const filled = values.findLastIndex(Boolean) + 1
    if (filled > headings.length) {
      const counts = `it has ${filled} cells under ${headings.length} headings`
      out.skip(
        line,
        `${quoted(values[0] ?? '')} was left out: ${counts}. Put quotes around a cell that holds a comma.`,
      )
      continue
    }
    if (values.length === 1 && headings.length > 2) {
      out.skip(line, `${quoted(values[0] ?? '')} was left out: it is a line of text, not a row.`)
      continue
    }
    const cells: Cells = new Map()
    const extras: string[] = []
    values.forEach((value, index) => {
      const name = columns[index]?.name
      if (!isValue(name, value)) return
      if (name) {
        const before = cells.get(name)
        return void cells.set(name, before ? `${before}, ${value}` : value)
      }
      const heading = headings[index] || `Column ${index + 1}`
      strange.add(heading)
      extras.push(`${heading}: ${value}`)
    })
    if (cells.size + extras.length === 0) continue
    checkSystem(cells.get('System'), into)
    readRow(line, cells, extras, into, out)
  }
  if (strange.size > 0) {
    const names = listed([...strange].slice(0, 20).map(quoted))
    const are =
      strange.size === 1 ? 'is no known column, so it is' : 'are no known columns, so they are'
    out.doubt(header.line, `${names} ${are} kept in the notes.`)
  }
}
