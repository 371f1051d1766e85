/** What the headings of a roster spreadsheet mean. */
import type { Destination } from './context'
import type { Column, Layout } from './reader'

export const NAME: Column = {
  name: 'Name',
  aliases: ['enemy', 'character', 'unit', 'npc', 'item name'],
}
/** In a sheet of weapons that has no other heading for the name. */
const WEAPON_NAME: Column = { name: 'Name', aliases: ['weapon', 'weapon name', 'gun', 'firearm'] }
export const TRAILING: Column[] = [
  { name: 'Tags', aliases: ['tag'], many: true },
  { name: 'Notes', aliases: ['note', 'description', 'comment', 'comments'], many: true },
  { name: 'System' },
]
/** Holds an entry whole, in the rare row where the other cells cannot. */
export const EXACT: Column = { name: 'Exact' }

export interface Headings {
  cells: string[]
  layout: Layout
  /** Each cell's column, where it is known. */
  columns: (Column | undefined)[]
  known: number
}

export const lookupKey = (heading: string) =>
  heading.toLowerCase().replace(/\(.*\)|[^\p{L}\p{N}]/gu, '')

const columnKeys = ({ name, aliases = [] }: Column) => [name, ...aliases].map(lookupKey)
const headingKey = (cell: string) => lookupKey(cell.slice(0, 60))
const NAME_KEYS = columnKeys(NAME)

export const isNameHeading = (cell: string) => NAME_KEYS.includes(headingKey(cell))

function matched(cells: string[], layout: Layout, name: Column): Headings {
  const all = [name, ...layout.columns, ...TRAILING, EXACT]
  const keys = all.map(columnKeys)
  const taken = new Set<Column>()
  const columns = cells.map(headingKey).map((key) => {
    const column = all.find(({ many }, index) =>
      keys[index]?.includes(many ? key.replace(/\d+$/, '') : key),
    )
    if (!column || (taken.has(column) && !column.many)) return undefined
    taken.add(column)
    return column
  })
  return { cells, layout, columns, known: columns.filter(Boolean).length }
}

const isWhole = ({ columns }: Headings) =>
  columns.some((column) => column?.name === NAME.name) && new Set(columns.filter(Boolean)).size > 1

/**
 * Cells as the headings of fighters or of weapons, with or without a name. A sheet of fighters may
 * give their gun's range and damage too, so one column that only a fighter has makes it a roster.
 */
export function likelyHeadings(cells: string[], { reader }: Destination): Headings {
  const roster = matched(cells, reader, NAME)
  const weapons = matched(cells, reader.weapons, cells.some(isNameHeading) ? NAME : WEAPON_NAME)
  const only = (one: Headings, other: Headings) =>
    one.columns.filter((column, index) => column && !other.columns[index]).length
  const ofWeapons = only(roster, weapons) === 0 && only(weapons, roster) > Number(isWhole(roster))
  return ofWeapons ? weapons : roster
}

/** The cells as headings, if they have the name and one other column. */
export function readHeadings(cells: string[], into: Destination): Headings | undefined {
  const headings = likelyHeadings(cells, into)
  return isWhole(headings) ? headings : undefined
}
