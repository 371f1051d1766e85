/** A miss is a fault in our code, never in the GM's input. */
export function missing(list: readonly unknown[], index: number): never {
  throw new RangeError(`Nothing at ${index} in a list of ${list.length}`)
}

/** A table's ids, in the order in which it lists them. */
export const tableIds = <Id extends string>(table: Record<Id, unknown>) =>
  Object.keys(table) as Id[]

/** The entry that must be there. */
export function at<T>(list: readonly T[], index: number): T {
  const found = list[index]
  return found === undefined ? missing(list, index) : found
}

/** The items that have each key. Node 20 has no `Map.groupBy`. */
export function groupsByKey<T, Key>(items: readonly T[], findKey: (item: T) => Key) {
  const groups = new Map<Key, [T, ...T[]]>()
  for (const item of items) {
    const key = findKey(item)
    const group = groups.get(key)
    if (group) group.push(item)
    else groups.set(key, [item])
  }
  return groups
}

/** Items that have the same key, in the order of each key's first. */
export function groupBy<T>(items: readonly T[], findKey: (item: T) => unknown): [T, ...T[]][] {
  return [...groupsByKey(items, findKey).values()]
}

/** The first of those that are worth the most. A lone one is not weighed at all. */
export function pickBest<T>(items: readonly T[], worth: (item: T) => number): T | undefined {
  if (items.length < 2) return items[0]
  let best: T | undefined
  let most = -Infinity
  for (const item of items) {
    const score = worth(item)
    if (best !== undefined && score <= most) continue
    best = item
    most = score
  }
  return best
}

/** The first thing that `check` holds against any of a list. */
export function firstFault<T, Fault>(
  list: readonly T[],
  check: (item: T, index: number) => Fault | false | undefined,
): Fault | undefined {
  for (const [index, item] of list.entries()) {
    const fault = check(item, index)
    if (fault) return fault
  }
  return undefined
}
