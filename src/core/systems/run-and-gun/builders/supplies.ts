import type { Save } from '../../../library/form'
import type { Gear, Talent } from '../sheet/schema'

/** What a campaign offers to a sheet that is being built. */
export interface Supplies {
  /** The talents that can be taken, at the campaign's costs. */
  book: readonly Talent[]
  armory(): readonly Gear[]
  /** Stores a carried piece in the armory. */
  stock: Save<Gear>
}
