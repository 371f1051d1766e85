/** What a rule system says about campaigns. Each part has a default, in `createCatalog`. */
import type { Campaign, Member } from '../campaign/schema'
import type { Shapes } from '../campaign/shapes'
import type { Fight, Id } from '../fight/schema'
import type { Gauge } from './gauges'

export interface Award {
  points: number
  /** Levels rise at once, rather than as the points are spent. */
  raise: boolean
}

type Unit<F extends Fight> = F['units'][number]

export interface CarryOver<S extends Shapes = Shapes, F extends Fight = Fight> {
  /** A sheet's gauges between fights. With a party member's id, their usual crew counts too. */
  gauges(campaign: Campaign<S>, sheet: S['sheet'], member?: string): Gauge<Unit<F>>[]
  /** The words for someone whose first gauge is empty, and for the dead. */
  states(sheet: S['sheet']): { out: string; dead: string }
  /** Whether the house rules refresh the party after every fight. */
  refreshesAfterFights?(campaign: Campaign<S>): boolean
  /** For a game in which a mission's award does more than add up. Not all members get one. */
  awarded?(
    campaign: Campaign<S>,
    member: Member<S>,
    award: Award,
  ): { member: Member<S>; text: string } | undefined
}

/** What a recap says of each combatant. */
export interface RecapTable<F extends Fight = Fight> {
  /** The running totals that it shows, each with its heading. */
  totals: Partial<Record<'attacks' | 'dealt' | 'kills', string>>
  /** Combatants with the same squad share a row. */
  squad?(unit: Unit<F>): Id | null
  /** How the combatants of one row stood at the end. */
  fate(fight: F, units: readonly Unit<F>[]): string
  loot?(fight: F): string[]
}
