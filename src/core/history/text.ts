/** The one stretch in which two texts differ: all between their shared start and their shared end. */
export function changedStretch(before: string, after: string) {
  const shortest = Math.min(before.length, after.length)
  let from = 0
  while (from < shortest && before[from] === after[from]) from++
  let end = 0
  while (end < shortest - from && before.at(-1 - end) === after.at(-1 - end)) end++
  return {
    from,
    removed: before.slice(from, before.length - end),
    added: after.slice(from, after.length - end),
  }
}
