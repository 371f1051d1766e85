import { readFaces } from '@core/dice/faces'
import { bounds, hasDice, readRoll, type Pool, type Roll } from '@core/dice/notation'
import { Refusal } from '@core/refusal'

/** What a number field holds: nothing, a number, dice to roll, or something that cannot be read. */
export type NumberEntry =
  | { kind: 'empty' }
  | { kind: 'number'; value: number }
  | { kind: 'dice'; roll: Roll; min: number; max: number }
  | { kind: 'faces'; faces: number[] }
  | { kind: 'error'; message: string }

/** With a `pool`, its faces may be typed too. */
export function readNumberEntry(text: string, pool?: Pool): NumberEntry {
  if (text.trim() === '') return { kind: 'empty' }
  try {
    const faces = pool && readFaces(text, pool)
    if (faces) return { kind: 'faces', faces }
    const roll = readRoll(text)
    return hasDice(roll)
      ? { kind: 'dice', roll, ...bounds(roll) }
      : { kind: 'number', value: roll.bonus }
  } catch (error) {
    if (error instanceof Refusal) return { kind: 'error', message: error.message }
    throw error
  }
}
