/** The entry that must be there. A miss is a fault in our code, never in the GM's input. */
export function at<T>(list: readonly T[], index: number): T {
  const found = list[index]
  if (found === undefined) throw new RangeError(`Nothing at ${index} in a list of ${list.length}`)
  return found
}
