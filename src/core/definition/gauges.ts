/** What runs out: health, points, ammunition. */
import type { Combatant } from '../fight/schema'
import type { RuleContext } from '../fight/context'

/**
 * Something that runs out. It carries between fights, is printed as boxes, and can be set by hand.
 * A combatant's first gauge is the one that it drops without, and that a typed `-1` changes.
 */
export interface Gauge<U extends Combatant = Combatant> {
  label: string
  /** What it is stored under, where the label will not do. It is unique among a sheet's gauges. */
  id?: string
  max: number
  /** Whether a Refresh fills it. */
  refreshes: boolean
  /** It can hold more than `max`, as with ammunition that is found on top of a full load. */
  overfills?: boolean
  /**
   * Between fights it reads at least 1 however much is missing, unless its owner is dead or the
   * GM empties it. This is for a hull, whose maximum depends on who drives it.
   */
  keepsLastPoint?: boolean
  /** For ammunition, the position of its weapon. */
  slot?: number
  /** For a sheet that is fought in sections, the position of the section that has it. */
  section?: number
  get(unit: U): number
  set(unit: U, value: number): void
  /** Takes the place of `set` in a fight under way, where the rules have more to do than store it. */
  change?(unit: U, value: number, ctx: RuleContext): void
}

/** For a game that has death. The dead stay dead from fight to fight. */
export interface Death<U extends Combatant = Combatant> {
  isDead(unit: U): boolean
  kill(unit: U): void
}

/**
 * The condition that fights have left someone in. It holds what is missing from each gauge, so it
 * stays right when the sheet's own numbers change. An overfilled gauge's amount is below 0.
 */
export interface Wear {
  spent: { gauge: string; amount: number }[]
  dead?: true | undefined
}
