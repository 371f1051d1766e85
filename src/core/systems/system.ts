import type { ZodType } from 'zod'
import type { Campaign } from '../campaign/schema'
import type { Fight } from '../encounter/schema'

/** The shapes that a system stores. Only storage and import load them. */
export interface Schemas {
  fight: ZodType<Fight>
  campaign: ZodType<Campaign>
}

/** Each side of a system loads when it is first wanted, so that no screen pays for the rest. */
export interface RuleSystem {
  id: string
  name: string
  schemas(): Promise<Schemas>
}
