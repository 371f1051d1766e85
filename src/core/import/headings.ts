/** What the headings of a roster spreadsheet mean. */
import { oncePer } from '../memo'
import type { Destination } from './context'
import { headingForms, lookupKey, WORDINGS, type Wording } from './heading-words'
import type { Column, Layout } from './reader'

export const NAME: Column = {
  name: 'Name',
  aliases: ['enemy', 'character', 'unit', 'npc', 'pc', 'item name'],
}
/** In a sheet of weapons that has no other heading for the name. */
const WEAPON_NAME: Column = { name: 'Name', aliases: ['weapon', 'weapon name', 'gun', 'firearm'] }
export const TAGS: Column = { name: 'Tags', key: 'tags', aliases: ['tag'], many: true }
export const NOTES: Column = {
  name: 'Notes',
  key: 'notes',
  aliases: ['note', 'description', 'desc', 'comment', 'comments'],
  many: true,
}
export const LIST: Column = { name: 'List', aliases: ['side'] }
export const SYSTEM: Column = { name: 'System' }
export const TRAILING: Column[] = [TAGS, NOTES, LIST, SYSTEM]
/** Holds an entry whole, in the rare row where the other cells cannot. */
export const EXACT: Column = { name: 'Exact' }

/** A row of more cells is no sheet's headings, and would be slow to try. */
const MOST_HEADINGS = 200

export interface Headings {
  cells: string[]
  layout: Layout
  /** Each cell's column, where it is known. */
  columns: (Column | undefined)[]
  /** How each of those was recognised. */
  wordings: (Wording | undefined)[]
  /** How many are known. A guess counts for half. */
  known: number
}

const columnKeys = oncePer(({ name, aliases = [] }: Column) => [name, ...aliases].map(lookupKey))

function matched(cells: string[], layout: Layout, name: Column, guessing: boolean): Headings {
  const all = [name, ...layout.columns, ...TRAILING, EXACT]
  const headings: Headings = { cells, layout, columns: [], wordings: [], known: 0 }
  if (cells.filter(Boolean).length > MOST_HEADINGS) return headings
  const forms = cells.map((cell) => cell && headingForms(cell))
  const taken = new Set<Column>()
  for (const wording of WORDINGS.filter(({ isGuess }) => guessing || !isGuess)) {
    forms.forEach((heading, index) => {
      if (!heading || headings.columns[index]) return
      const [column, rival] = all.filter((one) =>
        columnKeys(one).some((key) => wording.fits(heading, key, one)),
      )
      if (!column || (rival && wording.isGuess) || (taken.has(column) && !column.many)) return
      taken.add(column)
      headings.columns[index] = column
      headings.wordings[index] = wording
      headings.known += wording.isGuess ? 0.5 : 1
    })
  }
  return headings
}

export const isNameHeading = (cell: string) =>
  Object.values(headingForms(cell)).some((form) => columnKeys(NAME).includes(form))

const isWhole = ({ columns, known }: Headings) =>
  columns.some((column) => column?.name === NAME.name) &&
  new Set(columns.filter(Boolean)).size > 1 &&
  known > 1

/**
 * Cells as the headings of fighters or of weapons, the likelier first. A sheet of fighters may give
 * their gun's range and damage too, so one column that only a fighter has makes it a roster.
 */
export function likelyHeadings(
  cells: string[],
  { reader }: Destination,
  guessing = false,
): [Headings, ...Headings[]] {
  const roster = matched(cells, reader, NAME, guessing)
  const weaponName = cells.some(isNameHeading) ? NAME : WEAPON_NAME
  const weapons = matched(cells, reader.weapons, weaponName, guessing)
  const only = (one: Headings, other: Headings) =>
    one.columns.filter((column, index) => column && !other.columns[index]).length
  if (only(roster, weapons) > 0) return [roster]
  const hasStats = roster.columns.some((column) => column && reader.columns.includes(column))
  const ofWeapons = only(weapons, roster) > Number(isWhole(roster) && hasStats)
  return ofWeapons ? [weapons, roster] : [roster, weapons]
}

/** The ways to take the cells for a name and at least one other column, the likeliest first. */
export function possibleHeadings(cells: string[], into: Destination): Headings[] {
  return [...likelyHeadings(cells, into, true), ...likelyHeadings(cells, into)].filter(isWhole)
}

export const readHeadings = (cells: string[], into: Destination): Headings | undefined =>
  possibleHeadings(cells, into)[0]

/** How many headings are known for certain. Only the campaign's own game gets the benefit of a guess. */
export const surelyKnown = ({ wordings }: Headings) =>
  wordings.filter((wording) => wording && !wording.isGuess).length

/** The column that a heading which was not taken may be meant for, as with `Current HP`. */
export function columnInMind(cell: string, layout: Layout): Column | undefined {
  const parts = [cell, ...cell.slice(0, 60).split(/[^\p{L}]+/u)]
  return parts.map((part) => matched([part], layout, NAME, true).columns[0]).find(Boolean)
}
