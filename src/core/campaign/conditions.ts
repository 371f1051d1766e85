/** An encounter's field conditions, such as visibility. */
import type { FieldCondition } from '../definition/battlefield'
import { Refusal } from '../refusal'
import type { Encounter } from './schema'

export function conditionIn({ conditions }: Encounter, { id, max }: FieldCondition): number {
  return Math.min(max, conditions?.[id] ?? 0)
}

/** Changes a draft. A penalty may be typed with its sign. */
export function setCondition(
  encounter: Encounter,
  { id, label, max }: FieldCondition,
  typed: number,
): void {
  const value = Math.abs(typed)
  if (!Number.isInteger(value) || value > max)
    throw new Refusal(`${label} takes a whole number from 0 to ${max}, not ${typed}.`)
  encounter.conditions = { ...encounter.conditions, [id]: value }
}
