/** What a rule system says about the way from one fight to the next. Shared code does the rest. */
import type { Campaign, Member } from '../campaign/schema'
import type { Shapes } from '../campaign/shapes'
import type { Fight, Id } from '../fight/schema'
import type { Death, Gauge } from './gauges'

/** One number in the ledger: what is missing from a gauge, a death, or how many of a thing. */
export interface Measure<S extends Shapes = Shapes> {
  /** It stays the same when other things about the member change. */
  id: string
  amount: number
  max?: number
  /** Whether a refresh would now put it back to 0. */
  refreshes?: boolean
  thing?: S['gear'] | S['sheet']
}

export interface Award {
  points: number
  /** Levels rise at once, rather than as the points are spent. */
  raise: boolean
}

type Unit<F extends Fight> = F['units'][number]

export interface CarryOver<S extends Shapes = Shapes, F extends Fight = Fight> {
  /** A sheet's gauges between fights. With a party member's id, their usual crew counts too. */
  gauges(campaign: Campaign<S>, sheet: S['sheet'], member?: string): Gauge<Unit<F>>[]
  /** The same gauges under the rules that a fight was played by. */
  gaugesInFight(fight: F, sheet: S['sheet']): Gauge<Unit<F>>[]
  death?: Death<Unit<F>> | undefined
  /** The words for someone whose first gauge is empty, and for the dead, if not Out and Dead. */
  states?(sheet: S['sheet']): { out: string; dead: string }
  /** Whether the house rules refresh the party after every fight. */
  refreshesAfterFights?(campaign: Campaign<S>): boolean

  /** The sheet as a fight has left the combatants that it became, unless it no longer fits them. */
  sheetAfter(sheet: S['sheet'], units: readonly Unit<F>[]): S['sheet'] | undefined
  /** All that a fight can add to a sheet or take from it, counted. */
  belongings(sheet: S['sheet']): Measure<S>[]
  /** The sheet with these numbers of things. */
  withBelongings(sheet: S['sheet'], changes: ReadonlyMap<string, Measure<S>>): S['sheet']

  /** For a game in which a mission's award does more than add up. Not all members get one. */
  awarded?(
    campaign: Campaign<S>,
    member: Member<S>,
    award: Award,
  ): { member: Member<S>; text: string } | undefined
}

/** What a recap says of each combatant. */
export interface RecapTable<F extends Fight = Fight> {
  totals: readonly { label: string; count(unit: Unit<F>): number }[]
  /** Combatants with the same squad share a row. */
  squad?(unit: Unit<F>): Id | null
  rowName?(fight: F, unit: Unit<F>): string
  /** How the combatants of one row stood at the end. */
  fate(fight: F, units: readonly Unit<F>[]): string
  loot?(fight: F): string[]
}
