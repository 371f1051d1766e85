/** An entry as the cells of a row, both ways, and a list of entries as a CSV file. */
import { z } from 'zod'
import { Refusal, reply } from '../refusal'
import { narrowed } from './cell-text'
import type { Cells } from './cells'
import type { Destination } from './context'
import { evenText } from './even-text'
import { readTags, type Shelf } from './findings'
import { csvText } from './grid'
import { EXACT, LIST, NAME, NOTES, SYSTEM, TAGS } from './headings'
import { LONGEST_LINE } from './lines'
import type { Layout } from './reader'
import { sameContent, SHELF_NAMES, type Content } from './shelves'

const exactEntry = z.object({
  thing: z.looseObject({ name: z.string() }),
  notes: z.string(),
  tags: z.array(z.string()),
})

/** What spreadsheets and people put in a cell that has no value. */
const NOTHING = /^(?:[-–—]+|n\/?a|null)$/i

export const isValue = (column: string | undefined, cell: string) =>
  cell !== '' && (column === NAME.name || !NOTHING.test(cell))

function fill(cells: Map<string, string>, column: string, text = ''): void {
  const cell = text && evenText(text).trim()
  if (isValue(column, cell)) cells.set(column, cell)
}

function toCells({ thing, notes, tags }: Content, { reader, campaign }: Destination) {
  const cells = new Map<string, string>()
  const own = reader.toCells(thing, campaign)
  for (const column in own) fill(cells, column, own[column])
  fill(cells, 'Name', thing.name)
  fill(cells, 'Tags', tags.join(', '))
  fill(cells, 'Notes', notes)
  return cells
}

export function readContent(cells: Cells, layout: Layout, into: Destination) {
  const name = cells.get('Name')?.replace(/\s+/g, ' ')
  if (!name) throw new Refusal('It has no name.')
  const own = new Map<string, string>()
  for (const { name } of layout.columns) {
    const cell = cells.get(name)
    if (!cell) continue
    if (cell.length > LONGEST_LINE) throw new Refusal(`Its ${name} cell is too long.`)
    own.set(name, narrowed(cell))
  }
  const { thing, doubts, stated } = layout.fromCells(name, own, into.campaign)
  return {
    thing,
    notes: [cells.get('Notes'), ...doubts.map(({ note }) => note)].filter(Boolean).join('\n'),
    tags: readTags(cells.get('Tags') ?? ''),
    stated,
    doubts: doubts.map(({ message }) => message),
  }
}

const escaped = (unit: string) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`

const exactCell = ({ thing, notes, tags }: Content) =>
  JSON.stringify({ thing, notes, tags }).replace(/[^ -~]/g, escaped)

/** The entry in a row's Exact cell, and the columns that no one has edited since it was written. */
export function readExact(cells: Cells, into: Destination) {
  try {
    const entry = exactEntry.parse(JSON.parse(cells.get(EXACT.name) ?? ''))
    const written = toCells(entry, into)
    const columns = [NAME, TAGS, NOTES, ...into.reader.columns]
    const unedited = columns.filter(({ name }) => written.get(name) === cells.get(name))
    return { entry, unedited, isEdited: unedited.length < columns.length }
  } catch {
    // Whatever is wrong with the cell, the caller says so and reads the others.
    return undefined
  }
}

/** Every row is read back as it is written, so that importing the file gives the same entries. */
export function rosterCsv(
  entries: readonly (Content & { shelf?: Shelf })[],
  into: Destination,
): string {
  const written = into.reader.columns.filter(({ unwritten }) => !unwritten)
  const rows = entries.map((entry) => {
    const cells = toCells(entry, into)
    const back = reply(() => readContent(cells, into.reader, into)).value
    cells.set('List', entry.shelf ? SHELF_NAMES[entry.shelf] : '').set('System', into.system.id)
    if (!back || !sameContent(back, entry)) cells.set(EXACT.name, exactCell(entry))
    return cells
  })
  const exact = rows.some((cells) => cells.has(EXACT.name)) ? [EXACT] : []
  // A program may read these by position, so a new column goes at the end.
  const names = [NAME, ...written, TAGS, NOTES, SYSTEM, ...exact, LIST].map(({ name }) => name)
  return csvText([names, ...rows.map((cells) => names.map((name) => cells.get(name) ?? ''))])
}
