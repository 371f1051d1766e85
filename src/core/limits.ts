export const LIMITS = {
  importBytes: 64 * 1024 * 1024,
  portraitBytes: 20 * 1024 * 1024,
  combatants: 5_000,
  diceInRoll: 10_000,
  tableDepth: 16,
  trials: 10_000_000,
  /** The largest stat, die or typed total. It keeps every sum an exact integer. */
  number: 1_000_000,
} as const
