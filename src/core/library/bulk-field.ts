import { menu } from '../forms/fields'
import type { Field } from '../forms/model'
import { at } from '../lookup'
import type { Change } from './form'

const MIXED = 'Mixed'
const YES_OR_NO = [
  { value: true, label: 'Yes' },
  { value: false, label: 'No' },
]

/** One field for many sheets. It shows their value if they all have the same, and `Mixed` if not. */
export function bulkField<Value>(
  values: readonly Value[],
  describe: (value: Value) => Field<Change>,
): Field<Change> {
  const first = at(values, 0)
  const field = compact(describe(first))
  return values.every((value) => String(value) === String(first)) ? field : mixed(field)
}

/** Every field takes a quarter of a line, and every choice is a menu, which can say `Mixed`. */
function compact(field: Field<Change>): Field<Change> {
  if (field.kind === 'switch') return compact(menu(field.label, field.value, YES_OR_NO, field.set))
  return { ...field, ...(field.kind === 'choice' && { look: 'menu' }), hint: undefined, span: 3 }
}

function mixed(field: Field<Change>): Field<Change> {
  switch (field.kind) {
    case 'text':
      return { ...field, value: '', placeholder: MIXED }
    case 'number':
      return { ...field, value: null, blank: MIXED }
    case 'choice':
      return {
        ...field,
        faint: true,
        value: MIXED,
        options: [{ id: MIXED, label: MIXED }, ...field.options],
        set: (id) => (id === MIXED ? () => undefined : field.set(id)),
      }
    default:
      return field
  }
}
