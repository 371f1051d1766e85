import type { DiceStep } from '../definition/dice-step'
import { impossibleTotal, rollTotal } from '../dice/notation'
import type { RuleContext } from './context'

/** Plays a step with the total that was called out at the table, or else with a roll. */
export function rollStep<Outcome>(ctx: RuleContext, step: DiceStep<Outcome>, typed?: number) {
  if (typed !== undefined) ctx.log?.warn(impossibleTotal(step.dice, typed))
  const roll = typed ?? rollTotal(ctx.dice, step.dice)
  return { roll, outcome: step.outcome(roll) }
}
