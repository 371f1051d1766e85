import type { Roll } from '../dice/notation'

/**
 * One roll, and what the rules make of it. The table calls `outcome` with the total that it rolled,
 * and exact odds call it for every total, so the rule is written once. It must change nothing.
 */
export interface DiceStep<Outcome> {
  dice: Roll
  outcome(total: number): Outcome
}
