/** What shared code needs to do with a game's sheets. `statTables` gives it for tables of stats. */
import type { Named } from '../campaign/shapes'
import type { Combatant, Fight, Id } from '../fight/schema'
import type { RollTable } from '../tables/schema'

/** One number in the ledger: what is missing from a gauge, a death, or how many of a thing. */
export interface Measure {
  /** It stays the same when other things about the member change. */
  id: string
  amount: number
  max?: number
  /** Whether a refresh would now put it back to 0. */
  refreshes?: boolean
  /** The gear or the sheet that it counts. */
  thing?: Named
}

/** `options` are a campaign's own changes to the game, beyond house rules. */
export interface SheetHandling<F extends Fight, U extends Combatant, Sheet> {
  /** Each reads a stat line, and throws a `Refusal` for words that it does not know. */
  readSheet(
    stats: string,
    name: string,
    options?: object,
    armory?: readonly { sheet: Named }[],
  ): Sheet
  readGear(stats: string, name: string): Named
  /** A few words on a sheet, to tell it from others. */
  summary(sheet: Sheet, rules: Readonly<Record<string, string>>, options: object): string

  /** A combatant as a sheet, unhurt. */
  unitSheet(fight: F, unit: Id): Sheet
  /** The sheet as a fight has left the combatants that it became, unless it no longer fits them. */
  sheetAfter(sheet: Sheet, units: readonly U[]): Sheet | undefined
  /** All that a fight can add to a sheet or take from it, counted. */
  belongings(sheet: Sheet): Measure[]
  /** The sheet with these numbers of things. */
  withBelongings(sheet: Sheet, changes: ReadonlyMap<string, Measure>): Sheet
}

/** What a game's fights take from their campaign, beyond its house rules. */
export interface Supplies<F extends Fight> {
  newOptions?(): object
  /** The fields of a new fight that come from its campaign's options. */
  fromOptions?(options: object): Partial<F>
  /** The fields that come from its tables and armory, in a game whose fights roll on them. */
  fromTables?(tables: readonly RollTable[], armory: readonly Named[]): Partial<F>
}
