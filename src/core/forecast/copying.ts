/** Pieces of a fight's copy for a trial. They keep the shapes that V8 sees few and unchanging. */
import type { Effect } from '../encounter/schema'
import { memoised } from '../memo'

/** `map` would give lists of one kind before it is optimized and of another after, which slows every reader. */
export function each<T>(list: readonly T[], copy: (item: T) => T): T[] {
  if (list.length === 0) return []
  const copies = list.slice()
  for (let index = 0; index < copies.length; index++) copies[index] = copy(list[index] as T)
  return copies
}

/** An empty literal is several times cheaper than a call. */
export function numbers(list: readonly number[]): number[] {
  return list.length === 0 ? [] : list.slice()
}

/** For what is absent or empty unless the fight is under way. */
export function deep<T>(value: T): T {
  return JSON.parse(JSON.stringify(value)) as T
}

export function copyEffect({ kind, value, source, ends }: Effect): Effect {
  return { kind, value, source, ends }
}

/** Longer texts are notes and names, which no rule compares. */
const LONGEST_ID = 24

/**
 * V8 compares two strings in one step only if both are interned, which `JSON.parse` does to short
 * ones alone. One `'simultaneous'` that is not slows every comparison of its field.
 */
function intern(tree: Record<string, unknown>): void {
  for (const key in tree) {
    const value = tree[key]
    if (typeof value === 'object' && value !== null) intern(value as Record<string, unknown>)
    else if (typeof value === 'string' && value.length > 10 && value.length <= LONGEST_ID)
      tree[key] = Object.keys({ [value]: true })[0]
  }
}

/** Parsed objects hold all their fields inline, where ones that were built up in steps do not. */
export function parsed<T extends object>(text: string): T {
  const tree = JSON.parse(text) as Record<string, unknown>
  intern(tree)
  return tree as T
}

/**
 * Gives one object for all that are equal, of those that rules never change in place. A saved crowd
 * has a sheet for each of its members, and reading thousands costs more than the rules do.
 */
export function sharing(): <T extends object>(part: T) => T {
  const read = memoised(parsed)
  return <T extends object>(part: T) => read(JSON.stringify(part)) as T
}
