/** Reads the rows of a spreadsheet of fighters or of weapons. */
import { dequal } from 'dequal/lite'
import { Refusal } from '../refusal'
import { knownSystems } from '../systems/registry'
import { listed, quoted } from '../words'
import { otherSystem, type Destination } from './context'
import { Findings, type Shelf } from './findings'
import type { GridRow } from './grid'
import { hasOtherUnit, lookupKey } from './heading-words'
import { columnInMind, EXACT, LIST, readHeadings, TRAILING, type Headings } from './headings'
import type { Column } from './reader'
import { isValue, readContent, readExact } from './roster-csv'

const SUM_ROW = /^(?:(?:grand |sub-?)?totals?|sum|average|mean):?$/i
/** An empty cell or `n/a` says nothing. These say that there is none. */
const CLEARS = /^(?:[-–—]+|none)$/i
/** How many unknown headings one problem names. */
const MOST_NAMED = 20

/** The words of a List cell. An enemy goes wherever its kind does. */
const LISTS: [RegExp, Shelf | 'usual'][] = [
  [/^(?:party|pcs?|players?)$/i, 'party'],
  [/^roster$/i, 'roster'],
  [/^garage$/i, 'garage'],
  [/^(?:armou?ry|enemy|enemies|npcs?)$/i, 'usual'],
]
const listCalled = (cell = '') => LISTS.find(([words]) => words.test(cell))?.[1]

const isName = (cell: string) => cell.length === 4 && cell.toLowerCase() === 'name'
/** A list of weapons or talents. There `none` is a dash, and only what is understood counts. */
const isList = (column: Column | undefined) => column?.many && !TRAILING.includes(column)
const sheetKeys = ({ key, keys }: Column) => keys ?? (key ? [key] : [])

/** A row's cells by what they are. */
interface Row {
  line: number
  cells: Map<string, string>
  /** Those under headings that are not known, as notes. */
  extras: string[]
  /** The sheet's properties that its cells give or clear. */
  stated: string[]
}

function checkSystem(cell: string | undefined, { system }: Destination): void {
  if (!cell || cell === system.id) return
  const is = ({ id, name }: Destination['system']) =>
    [id, name].some((one) => lookupKey(one) === lookupKey(cell))
  if (!is(system)) throw otherSystem(knownSystems().find(is)?.id ?? cell, system)
}

/** Reads the rows under a roster's headings, one at a time, so that they need not all be held. */
export class RosterReader {
  /** The headings that are not known, but have something under them. */
  private readonly strange = new Set<string>()
  private empty = true

  /** `line` is that of the headings. */
  constructor(
    private headings: Headings,
    private readonly line: number,
    private readonly into: Destination,
    private readonly out: Findings,
  ) {
    this.explainHeadings(line)
  }

  read({ line, cells: values }: GridRow): void {
    this.empty = false
    // Sheets that were pasted one under another repeat their headings.
    if (dequal(values, this.headings.cells)) return
    const again = values.some(isName) && readHeadings(values, this.into)
    const filled = values.findLastIndex(Boolean) + 1
    const { length: width } = this.headings.cells
    const fault =
      filled > width
        ? `it has ${filled} cells under ${width} headings. Put quotes around a cell that holds a comma`
        : values.length === 1 && width > 2 && 'it is a line of text, not a row'
    if (again && again.known > values.filter(Boolean).length / 2) {
      this.headings = again
      this.explainHeadings(line)
    } else if (fault) this.out.skip(line, `${quoted(values[0] ?? '')} was left out: ${fault}.`)
    else this.readCells(line, values)
  }

  finish(): void {
    const { strange, out, line } = this
    if (this.empty) out.skip(line, 'There are headings, but no rows under them.')
    if (strange.size === 0) return
    const names = [...strange].slice(0, MOST_NAMED)
    const are =
      strange.size === 1 ? 'is no known column, so it is' : 'are no known columns, so they are'
    const hints = names.flatMap((heading) => this.hint(heading) ?? [])
    out.doubt(line, [`${listed(names.map(quoted))} ${are} kept in the notes.`, ...hints].join(' '))
  }

  private hint(heading: string): string | undefined {
    const { layout, columns } = this.headings
    const column = columnInMind(heading, layout)
    if (!column) {
      const isRule = this.into.reader.isStats(`${heading} 1`, this.into.campaign)
      return isRule
        ? `${quoted(heading)} is in the rules, but has no effect as a column.`
        : undefined
    }
    if (!columns.includes(column)) return `If ${quoted(heading)} is ${column.name}, call it that.`
    return column.many ? undefined : `${column.name} is read from another column.`
  }

  private explainHeadings(line: number): void {
    const { cells, columns, wordings } = this.headings
    cells.forEach((cell, index) => {
      const [column, told] = [columns[index], wordings[index]?.told]
      if (!column || !told) return
      const how = `The heading ${quoted(cell)} is read as ${column.name}`
      if (hasOtherUnit(cell, column))
        this.out.doubt(line, `${how}, in the game’s own unit. Nothing is converted.`)
      else if (told === 'doubt') this.out.doubt(line, `${how}.`)
      else this.out.remarks.push(`${how}.`)
    })
  }

  private readCells(line: number, values: string[]): void {
    const row: Row = { line, cells: new Map(), extras: [], stated: [] }
    const { cells, extras, stated } = row
    for (const [index, value] of values.entries()) {
      const column = this.headings.columns[index]
      if (!isValue(column?.name, value) || (isList(column) && CLEARS.test(value))) {
        if (column && CLEARS.test(value)) stated.push(...sheetKeys(column))
      } else if (column && (column !== LIST || listCalled(value))) {
        if (!isList(column)) stated.push(...sheetKeys(column))
        const before = cells.get(column.name)
        cells.set(column.name, before ? `${before}, ${value}` : value)
      } else {
        const heading = this.headings.cells[index] || `Column ${index + 1}`
        this.strange.add(heading)
        extras.push(`${heading}: ${value}`)
      }
    }
    if (cells.size + extras.length === 0) return
    checkSystem(cells.get('System'), this.into)
    const name = cells.get('Name')
    this.out.attempt(line, name ? quoted(name) : 'This row', () => this.add(row))
  }

  private content({ line, cells, stated }: Row) {
    const exact = cells.has(EXACT.name) ? readExact(cells, this.into) : undefined
    if (exact && !exact.isEdited) return { ...exact.entry, stated: undefined }
    const content = readContent(cells, this.headings.layout, this.into)
    const { thing, doubts } = content
    if (cells.has(EXACT.name))
      doubts.unshift(`${quoted(thing.name)} was edited, so its Exact cell is no longer used.`)
    for (const doubt of doubts) this.out.doubt(line, doubt)
    content.stated = stated.concat(content.stated)
    if (!exact) return content
    // Its cells could not say everything, so those that were not edited must not update anything.
    const unedited = exact.unedited.flatMap(sheetKeys)
    return {
      thing,
      notes: content.notes,
      tags: unedited.includes('tags') ? exact.entry.tags : content.tags,
      stated: content.stated.filter((key) => !unedited.includes(key)),
    }
  }

  private add(row: Row): void {
    const { line, cells, extras } = row
    if (SUM_ROW.test(cells.get('Name') ?? '') && !cells.has('System')) {
      throw new Refusal('It looks like a row of sums. Rename it if it is someone.')
    }
    const { thing, notes, tags, stated } = this.content(row)
    if (
      cells.size + extras.length === 1 &&
      row.stated.length === 0 &&
      this.headings.cells.length > 2
    )
      this.out.doubt(
        line,
        `${quoted(thing.name)} has only a name. Leave it out if it is a heading.`,
      )
    const [list, usual] = [listCalled(cells.get(LIST.name)), this.into.reader.shelfOf(thing)]
    const shelf = list === 'usual' || usual === 'armory' ? usual : list
    const allNotes = [notes, ...extras].filter(Boolean).join('\n')
    this.out.add(line, thing, { notes: allNotes, tags, stated, shelf })
  }
}

/**
 * The likeliest headings that the first rows bear out. `Class` may be a weapon's type or a trade,
 * and `Type` a weapon's or a fighter's.
 */
export function fittingHeadings(ways: Headings[], rows: GridRow[], into: Destination): Headings {
  const tried = ways.map((headings) => {
    const out = new Findings()
    const reader = new RosterReader(headings, 0, into, out)
    for (const row of rows) if (!row.broken) reader.read(row)
    return { headings, read: out.found.length }
  })
  const most = Math.max(...tried.map(({ read }) => read))
  return tried.reduceRight((best, one) => (one.read * 2 >= most ? one : best)).headings
}
