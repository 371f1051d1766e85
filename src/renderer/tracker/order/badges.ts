/** The keys that pick rows: the letters that no command has, and then the same with Shift. */
export function badgeKeys(commandKeys: readonly string[]): string[] {
  const free = [...'ASDFGHJKLQWERTYUIOPZXCVBNM'].filter((letter) => !commandKeys.includes(letter))
  return [...free, ...free.map((letter) => `⇧${letter}`)]
}

/** A row that wants a key. A party member has the same `id` in every fight. */
export interface Wearer {
  id: string
  name: string
  inParty?: boolean
}

/**
 * Gives each row a key. A row keeps the one it had, and otherwise gets its initial if that is free.
 * The party chooses first, so that its keys do not depend on whom it fights.
 */
export function assignBadges(
  rows: readonly Wearer[],
  keys: readonly string[],
  before: ReadonlyMap<string, string> = new Map(),
): Map<string, string> {
  const badges = new Map<string, string>()
  const free = new Set(keys)

  function handOut(wearers: readonly Wearer[], choice: (row: Wearer) => string | undefined) {
    for (const row of wearers) {
      const badge = badges.has(row.id) ? undefined : choice(row)
      if (badge !== undefined && free.delete(badge)) badges.set(row.id, badge)
    }
  }

  const sides = [rows.filter(({ inParty }) => inParty), rows.filter(({ inParty }) => !inParty)]
  for (const side of sides) handOut(side, ({ id }) => before.get(id))
  for (const side of sides) {
    handOut(side, ({ name }) => name.charAt(0).toUpperCase())
    handOut(side, () => free.values().next().value)
  }
  return badges
}
