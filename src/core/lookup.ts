/** A miss is a fault in our code, never in the GM's input. */
export function missing(list: readonly unknown[], index: number): never {
  throw new RangeError(`Nothing at ${index} in a list of ${list.length}`)
}

/**
 * The entry that must be there. It sees every kind of list, which makes it slow, so the few
 * look-ups that a forecast makes by the million write `list[index] ?? missing(list, index)`.
 */
export function at<T>(list: readonly T[], index: number): T {
  const found = list[index]
  return found === undefined ? missing(list, index) : found
}
