/** What every system's form for adding combatants has. */
import { Refusal } from '../refusal'
import type { Field, Values } from './view'

const HIDDEN_FIELD = {
  type: 'check',
  id: 'hidden',
  label: 'Hidden from the players',
  value: false,
} satisfies Field

/** The form without its `preview` and `next`. `placing` asks for the side, the range and the like. */
export function addFormBase(example: string, placing: Field[]) {
  const fields: Field[] = [
    {
      type: 'lines',
      id: 'line',
      label: 'Name and stat line',
      value: '',
      hint: `For example: 3 Raider, ${example}`,
    },
    { type: 'number', id: 'count', label: 'How many', value: 1 },
    ...placing,
    { type: 'number', id: 'arrives', label: 'In round', value: undefined, blank: 'now' },
    HIDDEN_FIELD,
  ]
  return { kind: 'form' as const, prompt: 'Add combatants', submit: 'Add', fields }
}

/** A count before the name, as in `3 Raider`, outranks the field. */
export function readCounted(values: Values): { count: number; text: string } {
  const [, leading, text = ''] =
    /^\s*(?:(\d{1,6}) ?[x×]? +(?=\p{L}))?(.*)$/su.exec(String(values.line)) ?? []
  const count = Number(leading ?? values.count)
  if (!(count >= 1)) throw new Refusal('Add at least one.')
  return { count, text }
}
