import type { DiceStep } from '../definition/dice-step'
import { impossibleTotal, rollTotal } from '../dice/notation'
import type { Table } from './table'

/** Plays a step with the total that was called out at the table, or else with a roll. */
export function rollStep<Outcome>(table: Table, step: DiceStep<Outcome>, typed?: number) {
  if (typed !== undefined) table.log?.warn(impossibleTotal(step.dice, typed))
  const roll = typed ?? rollTotal(table.dice, step.dice)
  return { roll, outcome: step.outcome(roll) }
}
