import type { Fight } from './schema'

/** The first combatant, group or turn whose id is not its position. */
export function misplaced({ units, groups, turns }: Fight): string | undefined {
  for (const [noun, list] of Object.entries({ combatant: units, group: groups, turn: turns })) {
    const place = list.findIndex(({ id }, index) => id !== index)
    if (place >= 0) return `${noun} ${place + 1} has the id of another`
  }
  return undefined
}
