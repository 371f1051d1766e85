/** What a system adds to the GM's commands. The commands themselves are in `fight/gm.ts`. */
import type { Fight, Id } from '../fight/schema'
import type { RuleContext } from '../fight/context'
import type { Gauge } from './gauges'

type Unit<F extends Fight> = F['units'][number]
type Group<F extends Fight> = F['groups'][number]

/** For a game in which a row or a group is more than one combatant's name. */
export interface Naming<F extends Fight = Fight> {
  /** Those who share a row with a combatant, who is among them. */
  squad?(fight: F, unit: Unit<F>): Unit<F>[]
  /** For one of a squad, what tells its row from all others for as long as the squad lasts. */
  squadKey?(fight: F, unit: Unit<F>): string | undefined
  rowName?(fight: F, unit: Unit<F>): string
  groupName?(fight: F, group: Group<F>): string
}

/** `Edit` has the fields that the system adds to an edit. */
export interface GmHooks<F extends Fight = Fight, Edit = unknown> {
  /** The first is what the combatant drops without, and what raw damage and healing change. */
  gauges(fight: F, unit: Unit<F>): [Gauge<Unit<F>>, ...Gauge<Unit<F>>[]]
  /** Adds a fresh copy of a combatant to their group. */
  copy(fight: F, original: Unit<F>, ctx: RuleContext): Unit<F>
  /** Puts the fight right after any of the GM's commands, which has touched these combatants. */
  settle(fight: F, changed: Unit<F>[], ctx: RuleContext): void

  /** Makes the system's own part of an edit, and gives each change in a few words for the log. */
  edit?(fight: F, units: Unit<F>[], edit: Edit, ctx: RuleContext): string[]
  /** How raw healing lands, or below 0 a raw wound, where that is more than changing a gauge. */
  adjust?(fight: F, unit: Unit<F>, amount: number, ctx: RuleContext): void
  /** Follows the adding or bringing in of these combatants, before `settle`. */
  afterJoining?(fight: F, units: Unit<F>[], ctx: RuleContext): void
  /** Follows a removal. `parted` are the vehicle and the crew that the combatant was with. */
  afterRemoving?(fight: F, unit: Unit<F>, parted: Unit<F>[], ctx: RuleContext): void
  /** Comes before a change of group, and may refuse it. Without `into`, they split off. */
  beforeRegrouping?(fight: F, units: Unit<F>[], into: Id | null): void
  /** Gives some of a group a group of their own, where that takes more than a name. */
  splitOff?(fight: F, units: Unit<F>[], from: Group<F>): void
  afterHouseRules?(fight: F, ctx: RuleContext): void
}
