export interface KeyedRow {
  key: number
  title: string
}

/**
 * A form's rows have no ids, so they are known again by their titles. When another tab adds or
 * moves a row, a field that is being typed in then stays with its own.
 */
export function keyRows(titles: readonly string[], before: readonly KeyedRow[] = []): KeyedRow[] {
  const changed = titles.filter((title, index) => title !== before[index]?.title)
  const renamed = titles.length === before.length && changed.length <= 1
  const keys = new Map<string, KeyedRow[]>()
  for (const row of before) keys.set(row.title, [...(keys.get(row.title) ?? []), row])
  let last = before.reduce((most, { key }) => Math.max(most, key), -1)
  return titles.map((title, index) => ({
    title,
    key: (renamed ? before[index] : keys.get(title)?.shift())?.key ?? ++last,
  }))
}
