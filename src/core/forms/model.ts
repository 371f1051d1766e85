/**
 * Forms as data, which `renderer/forms` draws. A field holds its value and a function that turns a
 * new value into an `Edit`. What that is depends on who shows the form: in a builder it is a change
 * to the campaign, and in a dialog it is the dialog's next values. The form is then described again,
 * so one field can depend on another.
 */

/** It may throw a `Refusal`, which is shown beside the field. */
export type Setter<Value, Edit> = (value: Value) => Edit

export interface Option {
  id: string
  label: string
  /** A few characters beside the label, such as a price. */
  badge?: string | undefined
  /** A sentence on what it means. */
  hint?: string | undefined
}

interface AnyField<Kind, Value, Edit> {
  kind: Kind
  label: string
  value: Readonly<Value>
  set: Setter<Value, Edit>
  hint?: string | undefined
  /** Twelfths of a line. */
  span?: number | undefined
}

export interface TextField<Edit> extends AnyField<'text', string, Edit> {
  /** It has room for several lines. */
  multiline?: boolean | undefined
  placeholder?: string | undefined
  suggestions?: readonly string[] | undefined
}

export interface NumberField<Edit> extends AnyField<'number', number | null, Edit> {
  min: number
  /** What an empty field stands for. A field without it cannot be left empty. */
  blank?: string | undefined
  /** The full amount, for something that runs out. */
  outOf?: number | undefined
  /** The number that applies while it is empty, from which the arrow keys step. */
  implied?: number | undefined
}

export interface ChoiceField<Edit> extends AnyField<'choice', string, Edit> {
  look: 'buttons' | 'menu'
  /** Nothing has been chosen, and the value is only what follows by default. */
  faint?: boolean | undefined
  options: readonly Option[]
}

export interface TogglesField<Edit> extends AnyField<'toggles', string[], Edit> {
  options: readonly Option[]
}

export type SwitchField<Edit> = AnyField<'switch', boolean, Edit>

export type Field<Edit> =
  TextField<Edit> | NumberField<Edit> | ChoiceField<Edit> | TogglesField<Edit> | SwitchField<Edit>

export interface Action<Edit> {
  label: string
  hint?: string | undefined
  run(): Edit
}

/** One of several like things: a talent, a weapon, a row of a table. */
export interface Row<Edit> {
  title: string
  summary?: string | undefined
  /** Shown on the row itself. */
  fields?: Field<Edit>[] | undefined
  /** A form of its own, which the row opens onto. */
  sections?: (() => Section<Edit>[]) | undefined
  /** Something is wrong with it, which the form's warnings explain. */
  flagged?: boolean | undefined
  /** It is kept, but does not apply. */
  off?: boolean | undefined
  moveUp?: (() => Edit) | undefined
  remove?: (() => Edit) | undefined
  /** Where it is in use, so that removing it can ask first. */
  uses?: (() => string[]) | undefined
}

export interface Picker<Edit> {
  label: string
  /** Asked for only when the picker opens, since an armory can be long. */
  options(): readonly Option[]
  /** What to say when it has no options. */
  empty: string
  pick: Setter<string, Edit>
}

export interface List<Edit> {
  /** `titled` rows lead with their title. `bare` rows are only their fields, like a table's. */
  look: 'titled' | 'bare'
  rows: Row<Edit>[]
  empty: string
}

export interface Section<Edit> {
  title: string
  hint?: string | undefined
  fields?: Field<Edit>[] | undefined
  /** A word beside the title that calls for attention. */
  badge?: string | undefined
  list?: List<Edit> | undefined
  picker?: Picker<Edit> | undefined
  actions?: Action<Edit>[] | undefined
}
