/** Which of a document's lists lie in parts, and what becomes of it while some parts are missing. */
import type { Doc } from '@core/history/schema'
import { z } from 'zod'
import type { Ref } from './layout'
import { isLink, link, type Parts } from './parts'

const CAMPAIGN_LISTS = ['recaps', 'portraits'] as const

/** An entry of a list in the file, which belongs before the member that is now at `at`. */
interface Absent {
  at: number
  entry: object
}

/**
 * What a version links to but this folder does not hold, as when a sync service is only part way
 * through. The document opens without it, and every save keeps the links, so it comes back when
 * its parts do.
 */
export type Awaited = Partial<Record<(typeof CAMPAIGN_LISTS)[number] | 'past', Absent[]>>

const absentLinks = z.array(z.strictObject({ at: z.int().nonnegative(), entry: link })).optional()

/** What a page's state is without. The page gives it back with any version that it has kept. */
export const gaps = z.strictObject({ recaps: absentLinks, portraits: absentLinks })
export type Gaps = Omit<Awaited, 'past'>

export function gapsIn({ recaps, portraits }: Awaited): Gaps | undefined {
  return countAbsent(recaps, portraits) > 0 ? { recaps, portraits } : undefined
}

export function countAbsent(...lists: (Absent[] | undefined)[]): number {
  return lists
    .flatMap((list) => list ?? [])
    .reduce((sum, { entry }) => sum + (isLink(entry) ? entry.count : 1), 0)
}

/** How many members a version is without. */
export function shortfall({ recaps, portraits, past }: Awaited) {
  return { state: countAbsent(recaps, portraits), history: countAbsent(past) }
}

type Lists = Pick<Doc<Record<string, unknown>>, 'state'> & { past: unknown[]; future: unknown[] }

function listsIn({ kind }: Ref, state: Record<string, unknown>) {
  return CAMPAIGN_LISTS.flatMap((name) => {
    const list = state[name]
    return kind === 'campaigns' && Array.isArray(list) ? { name, list: list as object[] } : []
  })
}

function withAbsent(members: readonly object[], absent: readonly Absent[] = []): object[] {
  const all = [...members]
  for (const { at, entry } of absent.toReversed()) all.splice(at, 0, entry)
  return all
}

/** The lists as the file holds them, and about how many bytes of them lie in parts. */
export async function packLists(ref: Ref, doc: Doc<object>, awaited: Awaited, parts: Parts) {
  const state: Record<string, unknown> = { ...doc.state }
  const lists = listsIn(ref, state)
  for (const { name, list } of lists)
    state[name] = await parts.pack(withAbsent(list, awaited[name]))
  const past = await parts.pack(withAbsent(doc.past, awaited.past))
  const future = await parts.pack(doc.future)
  const members = [doc.past, doc.future, ...lists.map(({ list }) => list)]
  const sizeApart = members.reduce((sum, list) => sum + parts.sizeApart(list), 0)
  return { state, past, future, sizeApart }
}

/** The lists with their members in place of their links. */
export async function unpackLists(ref: Ref, file: Lists, parts: Parts) {
  const read = parts.reader()
  // A link that is not well formed stays in its list, where the schemas find it.
  const unpack = (entries: readonly unknown[]) =>
    Promise.all(
      entries.map((entry) => (isLink(entry) && link.validate(entry) ? read(entry) : [entry])),
    )
  const awaited: Awaited = {}

  const state = { ...file.state }
  for (const { name, list } of listsIn(ref, state)) {
    const found = await unpack(list)
    awaited[name] = list.flatMap((entry, index) =>
      found[index] ? [] : { entry, at: found.slice(0, index).flatMap((one) => one ?? []).length },
    )
    state[name] = found.flatMap((members) => members ?? [])
  }

  /** Undo and redo reach only as far as the nearest gap. */
  async function steps(entries: unknown[]) {
    const found = await unpack(entries)
    const start = found.lastIndexOf(undefined) + 1
    const beyond = entries.slice(0, start).map((entry) => ({ at: 0, entry: Object(entry) }))
    return { reachable: found.slice(start).flatMap((members) => members ?? []), beyond }
  }
  const [past, future] = await Promise.all([steps(file.past), steps(file.future)])
  awaited.past = past.beyond
  return { state, past: past.reachable, future: future.reachable, awaited }
}
