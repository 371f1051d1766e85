import type { SaveEach } from '../definition/builders'
import { menu } from '../forms/fields'
import type { Field } from '../forms/model'
import { at } from '../lookup'
import type { Change, Save } from './form'

const MIXED = 'Mixed'
const YES_OR_NO = [
  { value: true, label: 'Yes' },
  { value: false, label: 'No' },
]

/** One value of a sheet, with its field. The same description serves one sheet or many. */
export interface Property<Sheet, Value = unknown> {
  get(sheet: Sheet): Value
  with<Own extends Sheet>(sheet: Own, value: Value): Own
  /** It is given the sheet only if there is just the one. */
  field(value: Value, set: Save<Value>, sheet?: Sheet): Field<Change>
}

/** The property that a sheet holds under this key. */
export function property<Sheet extends object, Key extends keyof Sheet>(
  key: Key,
  field: Property<Sheet, Sheet[Key]>['field'],
): Property<Sheet, Sheet[Key]> {
  return { get: (sheet) => sheet[key], with: (sheet, value) => ({ ...sheet, [key]: value }), field }
}

export function sheetFields<Sheet, Own extends Sheet>(
  properties: readonly Property<Sheet>[],
  sheet: Own,
  save: Save<Own>,
): Field<Change>[] {
  return properties.map((one) =>
    one.field(one.get(sheet), (value) => save(one.with(sheet, value)), sheet),
  )
}

/** Each field shows the sheets' value if they all have the same, and `Mixed` if not. */
export function bulkFields<Sheet>(
  properties: readonly Property<Sheet>[],
  sheets: readonly Sheet[],
  saveEach: SaveEach<Sheet>,
): Field<Change>[] {
  return properties.map((one) => {
    const first = one.get(at(sheets, 0))
    const field = compact(one.field(first, (value) => saveEach((sheet) => one.with(sheet, value))))
    return sheets.every((sheet) => String(one.get(sheet)) === String(first)) ? field : mixed(field)
  })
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
