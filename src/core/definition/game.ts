/** What a rule system tells the shared fight code about itself. */
import type { Combatant, Fight } from '../fight/schema'
import type { RuleContext } from '../fight/context'
import type { FieldCondition, Scale } from './battlefield'
import type { FinalFigure } from './figures'
import type { Death } from './gauges'
import type { Naming } from './gm'
import type { Rulings } from './rulings'
import type { SheetHandling, Supplies } from './sheet-handling'
import type { NamedSheet, Spawning } from './spawning'
import type { Riding } from './vehicles'

/** The reading or figure of each house rule, by its id. */
export type Rules = Readonly<Record<string, string>>

export interface Game<
  F extends Fight = Fight,
  U extends Combatant = F['units'][number],
  Sheet extends NamedSheet = NamedSheet,
>
  extends SheetHandling<F, U, Sheet>, Supplies<F>, Spawning<F, U, Sheet>, Riding<F, U>, Naming<F> {
  id: string
  rulings: Rulings
  scale(rules: Rules): Scale
  /** Prep takes ranges only as numbers, since house rules change what the bands' names mean. */
  prepsInUnits?: boolean
  /** What an encounter can set for its whole field, such as poor visibility. */
  conditions?: {
    list(rules: Rules): readonly FieldCondition[]
    set(fight: F, id: string, value: number): void
  }
  figures: readonly FinalFigure<F>[]

  /** It has dropped, or has left the fight in some other way. */
  isOut(unit: U): boolean
  /** Of those who are out, one who got away. */
  hasFled?(unit: U): boolean
  /** Whether it keeps its side in the fight, where that is not the same as not being out. */
  canFight?(fight: F, unit: U): boolean
  death?: Death<U>
  /**
   * Puts the fight right after the GM has added, brought in, changed or removed this combatant:
   * gives it a turn or takes it away, and ends whatever rested on it.
   */
  settle?(fight: F, unit: U, ctx: RuleContext): void
  /** Puts the fight right after its house rules have changed. */
  settleRules?(fight: F, ctx: RuleContext): void
}
