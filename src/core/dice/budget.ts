import { Refusal } from '../refusal'

/** Steps of arithmetic that fit in a few milliseconds, for work between two frames. */
const FRAME_STEPS = 1_000_000
/** Steps that fit in about a second, for a command line or a worker. */
const PATIENT_STEPS = 300_000_000

/** The most totals that one distribution holds. */
const WIDEST = 2_000_001
/** What making any distribution costs, however small. */
const OVERHEAD = 100

export class TooLarge extends Refusal {
  constructor() {
    super('These dice have too many possible totals for exact odds. Use fewer or smaller dice.')
  }
}

/** Bounds a calculation by counting its steps, so that a refusal is the same on every machine. */
export class Budget {
  constructor(private left = PATIENT_STEPS) {}

  /** Pays for work before it is done. */
  spend(steps: number): void {
    this.left -= steps
    if (this.left < 0) throw new TooLarge()
  }

  /** Pays for a row of chances and the work of filling it. */
  row(width: number, steps = width): Float64Array {
    if (width > WIDEST) throw new TooLarge()
    this.spend(steps + OVERHEAD)
    return new Float64Array(width)
  }
}

/** The result of a calculation, or nothing if it would take more steps than these. */
export function withinSteps<T>(steps: number, work: (budget: Budget) => T): T | undefined {
  try {
    return work(new Budget(steps))
  } catch (error) {
    if (error instanceof TooLarge) return undefined
    throw error
  }
}

/** The same, for a calculation's share of a frame. */
export function withinFrame<T>(work: (budget: Budget) => T, sharers = 1): T | undefined {
  return withinSteps(FRAME_STEPS / sharers, work)
}
