import { bounds, readRoll, type Roll } from '@core/dice/notation'
import { Refusal } from '@core/refusal'

/** What a number field holds: nothing, a number, dice to roll, or something that cannot be read. */
export type NumberEntry =
  | { kind: 'empty' }
  | { kind: 'number'; value: number }
  | { kind: 'dice'; roll: Roll; min: number; max: number }
  | { kind: 'error'; message: string }

export function readNumberEntry(text: string): NumberEntry {
  if (text.trim() === '') return { kind: 'empty' }
  try {
    const roll = readRoll(text)
    return roll.pools.length === 0
      ? { kind: 'number', value: roll.bonus }
      : { kind: 'dice', roll, ...bounds(roll) }
  } catch (error) {
    if (error instanceof Refusal) return { kind: 'error', message: error.message }
    throw error
  }
}
