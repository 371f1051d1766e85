import type { ZodType } from 'zod'
import type { Catalog } from '../campaign/catalog'
import type { Campaign, Named } from '../campaign/schema'
import type { Builders } from './builders'
import type { CommandFields } from './commands'
import type { Fight } from '../encounter/schema'
import type { Tracker } from '../encounter/view'
import type { Forecaster } from '../forecast/forecaster'
import type { Reader } from '../import/reader'
import type { Odds } from '../odds/odds'
import type { Terms } from '../reference/articles'

/** The shapes that a system stores. Only storage and import load them. */
export interface Schemas {
  fight: ZodType<Fight>
  campaign: ZodType<Campaign>
  /** The fields of every command, the GM's too. `readCommand` checks one against them. */
  commands: CommandFields
  /**
   * What is wrong in a fight that has the right shape, such as an id that names no one, or nothing
   * if it is sound. The answer is a clause for the GM, with no full stop.
   */
  references(fight: Fight): string | undefined
  /** Why a sheet of the right shape cannot fight, in a sentence, where the system has such sheets. */
  sheetFault?(sheet: Named): string | undefined
}

/** Each side of a system loads when it is first wanted, so that no screen pays for the rest. */
export interface RuleSystem {
  id: string
  name: string
  schemas(): Promise<Schemas>
  /** Running a fight. */
  tracker(): Promise<Tracker>
  /** Keeping a campaign: its entries, prep, and what carries over. */
  catalog(): Promise<Catalog>
  builders(): Promise<Builders>
  /** Import, export, print and starter content. */
  reader(): Promise<Reader>
  /** Exact odds of one attack, for the weapon builder, the threat matrix and the command line. */
  odds?(): Promise<Odds>
  /** Without one, the system has no forecast and no generator. */
  forecaster?(): Promise<Forecaster>
  /** Talents and the like, for the reference and the card. A system may have none. */
  terms?(): Promise<Terms>
}
