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

/** Items that have the same key, in the order of each key's first. Node 20 has no `Map.groupBy`. */
export function groupBy<T>(items: readonly T[], findKey: (item: T) => unknown): [T, ...T[]][] {
  const groups = new Map<unknown, [T, ...T[]]>()
  for (const item of items) {
    const key = findKey(item)
    const group = groups.get(key)
    if (group) group.push(item)
    else groups.set(key, [item])
  }
  return [...groups.values()]
}
