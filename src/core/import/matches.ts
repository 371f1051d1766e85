/** Tells which of the GM's entries each thing in a file is. They are known by their names. */
import { at, groupsByKey } from '../lookup'
import { isTable, type Found, type Shelf } from './findings'
import type { Reader } from './reader'
import { nameKey, sameContent, usualShelf, type Shelved } from './shelves'
import { UNNAMED_TABLE } from './tables'
import { leavesKindOpen, updated } from './update'

/** How many namesakes are tried for one thing, so that a file of thousands stays quick. */
const MOST_TRIED = 20
/** How many entries are worked through between two pauses. */
export const STRIDE = 500

/**
 * Pairs things of one name with the GM's of that name. Those that have not changed find each other
 * first, so that a row which was added, moved or removed does not shift the rest.
 */
export function pairUp<Read, Mine>(
  theirs: readonly Read[],
  ours: readonly Mine[],
  isSame: (mine: Mine, read: Read) => boolean,
  mayChange: (mine: Mine, read: Read) => boolean = () => true,
): Map<Read, Mine> {
  const pairs = new Map<Read, Mine>()
  // Most names come once on each side, and then there is nothing to compare.
  if (theirs.length === 1 && ours.length === 1 && mayChange(at(ours, 0), at(theirs, 0)))
    return pairs.set(at(theirs, 0), at(ours, 0))
  const unpaired = ours.filter((mine, place) => {
    const read = theirs[place]
    return !(read && isSame(mine, read) && pairs.set(read, mine))
  })
  // Taking from the end of a list moves nothing.
  unpaired.reverse()
  for (const fits of [isSame, mayChange]) {
    for (const read of theirs.filter((one) => !pairs.has(one))) {
      const mine = unpaired.slice(-MOST_TRIED).findLast((one) => fits(one, read))
      if (!mine) continue
      unpaired.splice(unpaired.lastIndexOf(mine), 1)
      pairs.set(read, mine)
    }
  }
  return pairs
}

/** Where to look for it, the likeliest place first. */
function shelvesToSearch(read: Found, reader: Reader): Shelf[] {
  if (read.shelf) return [read.shelf]
  const usual = usualShelf(read.thing, reader)
  if (usual === 'armory' || usual === 'tables') return [usual]
  return leavesKindOpen(read) ? [usual, 'garage', 'party'] : [usual, 'party']
}

/** Text cannot say what a table is for. That is the GM's choice, or stays as their table has it. */
export function withUse(read: Found, mine?: Found, chosen?: string): Found {
  if (!isTable(read.thing)) return read
  const kept = mine && isTable(mine.thing) ? mine.thing.use : ''
  const table = { ...read.thing, use: chosen ?? (read.thing.use || kept) }
  return { ...read, thing: table }
}

function changesNothing(mine: Shelved, read: Found): boolean {
  const next = updated(mine, withUse(read, mine))
  return next !== undefined && sameContent(mine, next)
}

/** Two things that both came without a name have nothing to do with each other. */
const hasOwnName = (_: Found, { unnamed, thing }: Found) => !unnamed && thing.name !== UNNAMED_TABLE

/**
 * Each thing's match among `ours`. An earlier import may have numbered it, so `Goon (2)` can be the
 * file's `Goon`, unless the file has a `Goon (2)` of its own.
 */
export function* findMatches(
  byName: ReadonlyMap<string, Found[]>,
  ours: readonly Shelved[],
  reader: Reader,
): Generator<undefined, Map<Found, Shelved>> {
  const families = groupsByKey(ours, ({ thing }) => {
    const name = nameKey(thing.name)
    return byName.has(name) ? name : name.replace(/ \(\d+\)$/, '')
  })
  const matches = new Map<Found, Shelved>()
  const taken = new Set<Found>()
  let count = 0
  for (const [name, family] of families) {
    if (count++ % STRIDE === 0) yield
    const onShelf = (shelf: string) => {
      const here = family.filter((one) => one.shelf === shelf)
      const named = here.filter(({ thing }) => nameKey(thing.name) === name)
      const copies = here.filter(({ thing }) => nameKey(thing.name) !== name)
      return named.length > 0 ? [...named, ...copies].filter((one) => !taken.has(one)) : []
    }
    const searches = groupsByKey(byName.get(name) ?? [], (read) =>
      shelvesToSearch(read, reader).join(),
    )
    for (const [shelves, theirs] of searches) {
      const candidates = shelves.split(',').flatMap(onShelf)
      for (const [read, mine] of pairUp(theirs, candidates, changesNothing, hasOwnName)) {
        matches.set(read, mine)
        taken.add(mine)
      }
    }
  }
  return matches
}
