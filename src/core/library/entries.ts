/** Changes to the campaign's lists, which stay quick however long a list is. */
import { newEntry, newMember } from '../campaign/create'
import type { Campaign, Entry } from '../campaign/schema'
import type { Named } from '../campaign/shapes'
import type { EntryList } from '../definition/builders'
import { groupBy } from '../lookup'
import { asFound } from '../remember'
import type { RollTable } from '../tables/schema'
import type { Change } from './form'

export type ShelfId = EntryList | 'tables'

/** Anything that is kept on a shelf. */
export type Kept = Entry | RollTable

export const isEntry = (kept: Kept): kept is Entry => 'sheet' in kept
export const keptName = (kept: Kept) => (isEntry(kept) ? kept.sheet.name : kept.name)
export const keptTags = (kept: Kept): readonly string[] => (isEntry(kept) ? kept.tags : [])

/** Replaces each of the chosen with what `next` makes of it. One that has gone is passed over. */
export function replacing<One extends Kept>(
  shelf: ShelfId,
  ids: Iterable<string>,
  next: (kept: One) => One,
): Change {
  const chosen = new Set(ids)
  return (campaign) => {
    const list = campaign[shelf] as One[]
    asFound(list).forEach((kept, index) => {
      if (chosen.has(kept.id)) list[index] = next(kept)
    })
  }
}

/** `Guard`, or `Guard 2` where that is taken. `lastCopies` spares many calls from counting anew. */
export function freeName(
  wanted: string,
  taken: ReadonlySet<string>,
  lastCopies = new Map<string, number>(),
): string {
  if (!taken.has(wanted.toLowerCase())) return wanted
  const [, stem = wanted, number = '1'] = /^(.*\S) (\d{1,9})$/.exec(wanted) ?? []
  let copy = Math.max(Number(number), lastCopies.get(stem) ?? 0) + 1
  while (taken.has(`${stem} ${copy}`.toLowerCase())) copy++
  lastCopies.set(stem, copy)
  return `${stem} ${copy}`
}

/** The names in use, as `freeName` wants them. */
export function takenNames(named: readonly { name: string }[]): Set<string> {
  return new Set(named.map(({ name }) => name.toLowerCase()))
}

/** Gives names that are not yet on the shelf, nor given before. */
export function namer(campaign: Campaign, shelf: ShelfId): (wanted: string) => string {
  const taken = new Set(
    asFound<Kept[]>(campaign[shelf]).map((kept) => keptName(kept).toLowerCase()),
  )
  const lastCopies = new Map<string, number>()
  return (wanted) => {
    const name = freeName(wanted, taken, lastCopies)
    taken.add(name.toLowerCase())
    return name
  }
}

export function adding(list: EntryList, id: string, sheet: Named): Change {
  return (campaign) => {
    const named = { ...sheet, name: namer(campaign, list)(sheet.name) }
    if (list === 'party') campaign.party.push(newMember(id, named))
    else campaign[list].push(newEntry(id, named))
  }
}

/** `copies` gives each original's id the id of its copy. A copy in the party starts fresh. */
export function copying(from: ShelfId, to: ShelfId, copies: ReadonlyMap<string, string>): Change {
  return (campaign) => {
    const freshName = namer(campaign, to)
    for (const kept of asFound<Kept[]>(campaign[from])) {
      const id = copies.get(kept.id)
      if (id === undefined) continue
      const name = freshName(keptName(kept))
      if (!isEntry(kept)) {
        campaign.tables.push({ ...kept, id, name })
        continue
      }
      const entry = { id, tags: kept.tags, notes: kept.notes, sheet: { ...kept.sheet, name } }
      const earned = 'earned' in kept ? Number(kept.earned) : 0
      if (to === 'party') campaign.party.push({ ...newMember(id, entry.sheet), ...entry, earned })
      else if (to !== 'tables') campaign[to].push(entry)
    }
  }
}

/** Tags from typed text, parted by commas. Letter case does not make a new one. */
export function withTags(tags: readonly string[], typed: string): string[] {
  const all = new Map(tags.map((tag) => [tag.toLowerCase(), tag]))
  for (const piece of typed.split(/[,;]/)) {
    const tag = piece.replace(/\s+/g, ' ').trim()
    if (tag && !all.has(tag.toLowerCase())) all.set(tag.toLowerCase(), tag)
  }
  return [...all.values()]
}

export function withoutTag(tags: readonly string[], unwanted: string): string[] {
  return tags.filter((tag) => tag.toLowerCase() !== unwanted.toLowerCase())
}

/** Each tag in use and how many have it, the commonest first. */
export function tagCounts(list: readonly Kept[]): { tag: string; count: number }[] {
  return groupBy(list.flatMap(keptTags), (tag) => tag.toLowerCase())
    .map((spellings) => ({ tag: spellings[0], count: spellings.length }))
    .sort((a, b) => b.count - a.count || (a.tag < b.tag ? -1 : 1))
}
