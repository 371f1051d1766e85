/** A miss is a fault in our code, never in the GM's input. */
export function missing(list: readonly unknown[], index: number): never {
  throw new RangeError(`Nothing at ${index} in a list of ${list.length}`)
}

/** The entry that must be there. */
export function at<T>(list: readonly T[], index: number): T {
  const found = list[index]
  return found === undefined ? missing(list, index) : found
}
