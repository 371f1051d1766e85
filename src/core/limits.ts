export const LIMITS = {
  importBytes: 64 * 1024 * 1024,
  /** Entries, and problems, in one import. Many more could be neither previewed nor saved. */
  importEntries: 100_000,
  /** Lines that hold anything, in one import. Each costs far more memory than its letters. */
  importLines: 2_000_000,
  portraitBytes: 20 * 1024 * 1024,
  combatants: 5_000,
  diceInRoll: 10_000,
  /** Brackets and products within one another. */
  formulaDepth: 32,
  tableDepth: 16,
  trials: 10_000_000,
  /** The largest stat, die or typed total. It keeps every sum an exact integer. */
  number: 1_000_000,
} as const

export const clamp = (value: number, low: number, high: number) =>
  Math.max(low, Math.min(high, value))
