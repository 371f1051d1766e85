import type { Listing } from '@core/definition/builders'
import type { Campaign } from '@core/campaign/schema'
import { keptName, keptTags, type Kept } from '@core/library/entries'
import type { Shelf } from '@core/library/shelf'
import { folded, type Searchable } from '../ui/search'

export interface ShelfRow extends Listing, Searchable {
  kept: Kept
  id: string
  name: string
  tags: readonly string[]
  /** Its name, written so that plain comparison puts `Guard 2` before `Guard 10`. */
  order: string
}

export const BY_NAME = 'Name'
export const BY_AGE = 'Newest'

const known = new WeakMap<Campaign['options'], WeakMap<Kept, ShelfRow>>()

/** An edit replaces only the entry that it changes, so every other row is reused. */
export function rowsOn(
  shelf: Shelf,
  campaign: Campaign,
  some: readonly Kept[] = campaign[shelf.id],
): ShelfRow[] {
  const rows = known.get(campaign.options) ?? new WeakMap<Kept, ShelfRow>()
  known.set(campaign.options, rows)
  return some.map((kept) => {
    let row = rows.get(kept)
    if (!row) rows.set(kept, (row = shelfRow(kept, shelf.listing(campaign, kept))))
    return row
  })
}

/** Makes the rows a few at a time, for `rowsOn` to find. */
export function* listing(shelf: Shelf, campaign: Campaign) {
  const all = campaign[shelf.id]
  for (let first = 0; first < all.length; first += 200)
    yield rowsOn(shelf, campaign, all.slice(first, first + 200))
}

function shelfRow(kept: Kept, { noun, summary, sorts }: Listing): ShelfRow {
  const name = keptName(kept)
  const tags = keptTags(kept)
  const key = folded(name)
  const words = `${key} ${folded([...tags, summary].join(' '))}`
  const order = key.replace(/\d+/g, (digits) => digits.padStart(12, '0'))
  return { kept, id: kept.id, name, tags, noun, summary, sorts, key, words, order }
}

/** Rows that lack the number go last either way, and ties go by name. */
export function sorted(rows: readonly ShelfRow[], by: string, reversed: boolean): ShelfRow[] {
  if (by === BY_AGE) return reversed ? [...rows] : rows.toReversed()
  const sign = reversed ? -1 : 1
  const byName = (a: ShelfRow, b: ShelfRow) => (a.order < b.order ? -1 : Number(a.order > b.order))
  if (by === BY_NAME) return rows.toSorted((a, b) => sign * byName(a, b))
  return rows.toSorted((a, b) => {
    const [one, other] = [a.sorts[by], b.sorts[by]]
    const lacking = Number(one === undefined) - Number(other === undefined)
    return lacking || sign * ((one ?? 0) - (other ?? 0)) || byName(a, b)
  })
}
