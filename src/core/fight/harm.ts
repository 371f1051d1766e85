import type { Combatant } from './schema'

/** Keeps up the totals that the recap and the forecast read. */
export function countHarm(source: Combatant, target: Combatant, amount: number): void {
  target.taken += amount
  source.dealt += amount
}

/** For a game that counts `damage` against health. It gives how much of it there was health to lose. */
export function takeDamage(
  source: Combatant,
  target: Combatant & { damage: number },
  damage: number,
  healthLeft: number,
): number {
  const lost = Math.min(healthLeft, damage)
  target.damage += lost
  countHarm(source, target, lost)
  return lost
}
