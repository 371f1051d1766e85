/**
 * A player's feel for an attack, to choose one by. It takes each payload die at its mean, and it
 * decides nothing: the rules play whatever is chosen.
 */

/** Six times a tetrahedral number, and twice a triangular one. */
const tetrahedral = (n: number) => (n > 0 ? n * (n + 1) * (n + 2) : 0)
const triangular = (n: number) => (n > 0 ? n * (n + 1) : 0)

export const dieMean = (sides: number) => (sides + 1) / 2

/** By how much the sum of two dice beats a number on average, where failing counts as 0. */
export function meanExcess(one: number, other: number, over: number): number {
  if (over <= 2) return dieMean(one) + dieMean(other) - over
  const room = one + other - over
  return (
    (tetrahedral(room) - tetrahedral(room - one) - tetrahedral(room - other)) / (6 * one * other)
  )
}

/** The chance that the sum of two dice beats a whole number. */
export function chanceToBeat(one: number, other: number, over: number): number {
  if (over < 2) return 1
  const room = one + other - over
  return (triangular(room) - triangular(room - one) - triangular(room - other)) / (2 * one * other)
}

/** What a payload does on average, once it is known how many dice it has. */
export function likelyDamage(dice: number, die: number, armor: number): number {
  return Math.max(0, dice * dieMean(die) - armor)
}

/** A share that levels off below 1: damage beyond what is needed only makes the kill surer. */
export function saturated(share: number): number {
  return share / Math.sqrt(1 + share * share)
}
