/** Copies of a fight, one for each trial, that the rules can change in place. */
import type { Fight } from '../encounter/schema'

/** The fields of any fight that rules may replace, but never change in place. */
const ALWAYS_SHARED = ['rules', 'outset', 'sheet']

const isObject = (value: unknown): value is object => typeof value === 'object' && value !== null

/** Looks through a value once, and gives a function that makes a fresh copy of it on each call. */
function copier<T>(value: T, shared: ReadonlySet<string>): () => T {
  if (!isObject(value)) return () => value
  if (Array.isArray(value)) {
    if (!value.some(isObject)) return () => value.slice() as T
    const items = value.map((item) => copier(item, shared))
    return () => items.map((copyItem) => copyItem()) as T
  }
  const nested = Object.entries(value)
    .filter(([field, part]) => isObject(part) && !shared.has(field))
    .map(([field, part]) => ({ field, copyPart: copier(part, shared) }))
  return () => {
    const copy = { ...value } as Record<string, unknown>
    for (const { field, copyPart } of nested) copy[field] = copyPart()
    return copy as T
  }
}

/**
 * Gives a function that copies the fight. Fields with the names in `shared`, at any depth, are not
 * copied: they hold what no rule changes in place, such as tables and talents.
 */
export function fightCopier<F extends Fight>(fight: F, shared: readonly string[] = []): () => F {
  return copier(fight, new Set([...ALWAYS_SHARED, ...shared]))
}
