/** What a rule system tells the kit about itself. Every piece of the kit takes it, or a part of it. */
import type { Game as AnyGame, Rules } from '../definition/game'
import type { Gauge } from '../definition/gauges'
import type * as base from '../encounter/schema'
import type { Table } from '../encounter/table'
import type { Character, Sheets } from '../definition/sheets'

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

export interface Game<U extends Unit = Unit, F extends Fight<U> = Fight<U>> extends AnyGame<
  F,
  U,
  U['sheet']
> {
  sheets: Sheets<U['sheet']>
  gauges(sheet: U['sheet'], rules: Rules): [Gauge<U>, ...Gauge<U>[]]
  /**
   * Puts the fight right after the GM has added, brought in, changed or removed this combatant:
   * gives it a turn or takes it away, and ends whatever rested on it.
   */
  settle(fight: F, unit: U, table: Table): void
  /** Puts the fight right after its house rules have changed. */
  settleRules?(fight: F, table: Table): void
}
