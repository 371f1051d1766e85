/** The weapon in hand and its shots, for a game whose combatants store `held` and `spent`. */
import type { Character, Weapon } from '../definition/sheets'

interface Armed<W extends Weapon = Weapon> {
  sheet: Character<W>
  /** The position of the weapon in hand. */
  held: number | null
  /** The shots that are missing from each weapon. */
  spent: number[]
}

export function heldWeapon<W extends Weapon>({ sheet, held }: Armed<W>): W | undefined {
  return held === null ? undefined : sheet.weapons[held]
}

export function shotsSpent({ held, spent }: Armed, slot = held): number {
  return slot === null ? 0 : (spent[slot] ?? 0)
}

export function spendShots(unit: Armed, shots: number, slot = unit.held): void {
  if (slot !== null) unit.spent[slot] = shotsSpent(unit, slot) + shots
}

export function refill({ held, spent }: Armed): void {
  if (held !== null) spent[held] = 0
}
