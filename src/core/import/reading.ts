import type { Parcel } from './export'
import type { Found, Problem } from './findings'

/** All that was read from a paste or a file. */
export interface ImportResult {
  found: Found[]
  problems: Problem[]
  remarks: string[]
  /** Set for one of our own exports. */
  parcel?: Parcel
}
