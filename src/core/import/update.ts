/** What one of the GM's entries becomes when it is imported again. */
import type { Found, Thing } from './findings'
import type { Shelved } from './shelves'

type Tree = Record<string, unknown>

const isTree = (value: unknown): value is Tree =>
  typeof value === 'object' && value !== null && !Array.isArray(value)

/** `mine`, with the properties of `read` that are `stated`, at whatever depth they lie. */
function overlaid<T extends object>(mine: T, read: object, stated: readonly string[]): T {
  const [result, given]: [Tree, Tree] = [{}, read as Tree]
  for (const key in mine) {
    const [ours, theirs] = [mine[key], given[key]]
    if (isTree(ours) && isTree(theirs)) result[key] = overlaid(ours, theirs, stated)
    // A stated property that `read` lacks was cleared, and is left out.
    else if (key in given || !stated.includes(key)) result[key] = ours
  }
  for (const key of stated) if (key in given) result[key] = given[key]
  return result as T
}

export const kindName = (thing: Thing) => (thing as Thing & { kind: string }).kind
const states = ({ stated }: Found, key: string) => stated?.includes(key) ?? true

/** A name and a few stats are read as a character, though they may be meant for a vehicle. */
export const leavesKindOpen = (read: Found) =>
  kindName(read.thing) === 'character' && !states(read, 'thing') && !states(read, 'kind')

/** Gives nothing where the stats have no place on my sheet, as with a boss's, which is in sections. */
function updatedThing(mine: Thing, read: Found): Thing | undefined {
  const { thing, stated = [] } = read
  const isOtherKind = kindName(mine) !== kindName(thing) && !leavesKindOpen(read)
  if (states(read, 'thing') || isOtherKind) return { ...thing, name: mine.name }
  if (stated.every((key) => key === 'notes' || key === 'tags')) return mine
  return Object.keys(thing).every((key) => key in mine) ? overlaid(mine, thing, stated) : undefined
}

/** `Faction` for `Faction: Reds`, which is how a column that is not known is kept. */
const label = (line: string) => line.split(': ', 1)[0]

/** Words that were not understood are kept as notes, and must not push out the GM's own. */
function withLines(notes: string, more: string): string {
  if (notes === '' || more === '') return notes || more
  const [mine, added] = [notes.split('\n'), more.split('\n')]
  const [old, labels] = [new Set(mine), new Set(added.map(label))]
  if (added.every((line) => old.has(line))) return notes
  return [...mine.filter((line) => !labels.has(label(line))), ...added].join('\n')
}

/** It keeps its id, its name, its place and all that `read` does not mention. */
export function updated(mine: Shelved, read: Found): Shelved | undefined {
  const thing = updatedThing(mine.thing, read)
  if (!thing) return undefined
  return {
    id: mine.id,
    shelf: mine.shelf,
    line: read.line,
    thing,
    notes: states(read, 'notes') ? read.notes : withLines(mine.notes, read.notes),
    tags: states(read, 'tags') ? read.tags : [...new Set([...mine.tags, ...read.tags])],
    earned: mine.shelf === 'party' ? (read.earned ?? mine.earned) : undefined,
  }
}
