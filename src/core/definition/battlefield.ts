/** How a rule system measures distance. */

export interface Band {
  id: string
  label: string
  /** Its far edge. */
  upTo: number
  /** Where someone stands who is simply said to be in it. */
  at: number
}

/** Distances are whole numbers, and a scale gives them names. */
export interface Scale {
  /** Such as `m`. Without it, distances are only the bands, numbered by their `at`. */
  unit?: string
  /** Nearest first. */
  bands: readonly Band[]
  /** Where a group stands when no one has said. */
  usual: number
}

/** A number from 0, which is none, that holds for everyone in a fight, such as poor visibility. */
export interface FieldCondition {
  id: string
  label: string
  hint: string
  max: number
}
