/** A reading of ours, where a rule text is silent or unclear. */
export interface Ruling {
  title: string
  /** The first is the default. A ruling with several is a house rule that a campaign can set. */
  readings: readonly [Reading, ...Reading[]]
}

export interface Reading {
  id: string
  text: string
}

export type Rulings = Readonly<Record<string, Ruling>>

/** The reading in force: the chosen one if the ruling has it, else the default. */
export function readingOf(ruling: Ruling, chosen: string | undefined): Reading {
  return ruling.readings.find(({ id }) => id === chosen) ?? ruling.readings[0]
}

export function houseRulesOf(rulings: Rulings): [string, Ruling][] {
  return Object.entries(rulings).filter(([, ruling]) => ruling.readings.length > 1)
}
