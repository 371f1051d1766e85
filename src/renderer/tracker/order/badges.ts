/** The keys that pick rows: the letters that no command has, and then the same with Shift. */
export function badgeKeys(commandKeys: readonly string[]): string[] {
  const free = [...'ASDFGHJKLQWERTYUIOPZXCVBNM'].filter((letter) => !commandKeys.includes(letter))
  return [...free, ...free.map((letter) => `⇧${letter}`)]
}

/** Gives each row a key. A row keeps the one it had, and otherwise gets its initial if that is free. */
export function assignBadges(
  rows: readonly { key: string; name: string }[],
  keys: readonly string[],
  before: ReadonlyMap<string, string> = new Map(),
): Map<string, string> {
  const badges = new Map<string, string>()
  const free = new Set(keys)
  const choices = [
    (row: { key: string }) => before.get(row.key),
    (row: { name: string }) => row.name.charAt(0).toUpperCase(),
    () => free.values().next().value,
  ]
  for (const choice of choices) {
    for (const row of rows) {
      const badge = badges.has(row.key) ? undefined : choice(row)
      if (badge !== undefined && free.delete(badge)) badges.set(row.key, badge)
    }
  }
  return badges
}
