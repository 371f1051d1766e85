/** An encounter's field conditions, such as visibility. */
import type { FieldCondition } from '../definition/battlefield'
import { Refusal } from '../refusal'
import { quoted } from '../words'
import type { Encounter } from './schema'

export function conditionIn({ conditions }: Encounter, { id, max }: FieldCondition): number {
  return Math.min(max, conditions?.[id] ?? 0)
}

/** Changes a draft. A penalty may be typed with its sign, and nothing is 0. */
export function setCondition(
  encounter: Encounter,
  { id, label, max }: FieldCondition,
  typed: string,
): void {
  const value = Number(/^[-−]?(\d+)$/.exec(typed.trim() || '0')?.[1])
  if (!(value <= max))
    throw new Refusal(`${label} takes a whole number from 0 to ${max}, not ${quoted(typed)}.`)
  encounter.conditions = { ...encounter.conditions, [id]: value }
}
