import { dequal } from 'dequal/lite'
import type { Campaign, Entry, Member } from '../campaign/schema'
import type { RollTable } from '../tables/schema'
import { isTable, type Found, type TableThing, type Thing } from './findings'
import type { Reader } from './reader'
import { SHELVES, type Shelf } from './findings'

export const SHELF_NAMES: Record<Shelf, string> = {
  party: 'Party',
  roster: 'Roster',
  garage: 'Garage',
  armory: 'Armory',
  tables: 'Tables',
}

const tableThing = ({ id, ...table }: RollTable): TableThing => ({ kind: 'table', ...table })

export function toRollTable({ kind, ...table }: TableThing, id: string): RollTable {
  return { id, ...table }
}

export type Shelved = Found & { shelf: Shelf }

/** What is on some of a campaign's shelves, in one shape. */
export function listContents(campaign: Campaign, shelves: readonly Shelf[] = SHELVES): Shelved[] {
  return shelves.flatMap((shelf): Shelved[] =>
    shelf === 'tables'
      ? campaign.tables.map((table) => {
          return { id: table.id, line: null, shelf, thing: tableThing(table), notes: '', tags: [] }
        })
      : campaign[shelf].map(({ id, sheet, notes, tags, earned }: Entry & Partial<Member>) => {
          return { id, line: null, shelf, thing: sheet, notes, tags, earned }
        }),
  )
}

export const usualShelf = (thing: Thing, reader: Reader): Shelf =>
  isTable(thing) ? 'tables' : reader.shelfOf(thing)

/** The shelves that can hold a thing, its usual one first. */
export function shelvesFor({ thing, shelf }: Found, reader: Reader): Shelf[] {
  const usual = usualShelf(thing, reader)
  if (usual === 'armory' || usual === 'tables') return [usual]
  return [...new Set<Shelf>([usual, shelf ?? usual, 'party'])]
}

/** Letter case makes no other name. */
export const nameKey = (name: string) => name.trim().toLowerCase()

export type Content = Pick<Found, 'thing' | 'notes' | 'tags'>

export function sameContent(a: Content, b: Content): boolean {
  return a.notes === b.notes && dequal(a.tags, b.tags) && dequal(a.thing, b.thing)
}
