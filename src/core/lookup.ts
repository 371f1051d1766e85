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
