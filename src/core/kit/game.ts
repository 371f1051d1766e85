/** What a rule system tells the kit about itself. Every piece of the kit takes it, or a part of it. */
import type { Game as AnyGame, Rules } from '../definition/game'
import type { Gauge } from '../definition/gauges'
import type * as base from '../encounter/schema'
import type { Table } from '../encounter/table'
import type { Character, Sheets } from './sheet/sheets'

export type { Rules }

export interface Unit<C extends Character = Character> extends base.Combatant {
  /** Rules never change it in place, so copies of a fight share it. */
  sheet: C
  /** Whom it last aimed at. */
  target: base.Id | null
}

export type Group = base.Group

export interface Fight<U extends Unit = Unit> extends base.Fight {
  units: U[]
}

export interface Game<U extends Unit = Unit, F extends Fight<U> = Fight<U>> extends AnyGame<F, U> {
  sheets: Sheets<U['sheet']>
  /** The first is what dropping is measured by, and what a typed `-1` changes. */
  gauges(sheet: U['sheet'], rules: Rules): [Gauge<U>, ...Gauge<U>[]]
  /** Adds the system's own state to an empty fight. */
  newFight(fight: Fight<never>): F
  /** Adds the system's own state to a fresh combatant. */
  newUnit(unit: Unit<U['sheet']>, fight: F): U
  /**
   * Puts the fight right after the GM has added, brought in, changed or removed this combatant:
   * gives it a turn or takes it away, and ends whatever rested on it.
   */
  settle(fight: F, unit: U, table: Table): void
  /** Puts the fight right after its house rules have changed. */
  settleRules?(fight: F, table: Table): void
}
