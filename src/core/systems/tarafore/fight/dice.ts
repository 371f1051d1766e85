/** The one roll that the game has. */
import { impossibleTotal, rollOf } from '../../../dice/notation'
import type { Table } from '../../../encounter/table'

export const TEST = rollOf({ count: 1, sides: 10 }, { count: -1, sides: 10 })
export const BEST_ROLL = 9

/** d10 − d10, as it was called out at the table, or else rolled. */
export function rollTest({ dice, log }: Table, typed?: number): number {
  if (typed === undefined) return dice.roll(1, 10) - dice.roll(1, 10)
  log?.warn(impossibleTotal(TEST, typed))
  return typed
}
