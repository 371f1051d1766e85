/** Short ways to describe a form's fields and rows, for every rule system. */
import { readRoll, rollText } from '../dice/notation'
import { at } from '../lookup'
import { Refusal } from '../refusal'
import { quoted } from '../words'
import type {
  ChoiceField,
  NumberField,
  Option,
  Picker,
  Row,
  Setter,
  SwitchField,
  TextField,
  TogglesField,
} from './model'

type Extras<Kind> = Partial<Omit<Kind, 'kind' | 'label' | 'value' | 'options' | 'set'>>

/** An option that stands for a value of any type. */
export type Valued<Value> = Omit<Option, 'id'> & { value: Value }

/** `part('hp')` saves one property of the whole. */
export type Setters<Whole, Edit> = <Key extends keyof Whole>(key: Key) => Setter<Whole[Key], Edit>

export function setters<Whole extends object, Edit>(
  whole: Whole,
  save: Setter<Whole, Edit>,
): Setters<Whole, Edit> {
  return (key) => (value) => save({ ...whole, [key]: value })
}

export function text<Edit>(
  label: string,
  value: string,
  set: Setter<string, Edit>,
  extras: Extras<TextField<Edit>> = {},
): TextField<Edit> {
  return { kind: 'text', label, value, set, ...extras }
}

export function nameField<Edit>(
  value: string,
  set: Setter<string, Edit>,
  extras: Extras<TextField<Edit>> = {},
) {
  return text('Name', value, (name) => set(checkedName(name)), extras)
}

export function checkedName(typed: string): string {
  const name = typed.replace(/\s+/g, ' ').trim()
  if (name === '') throw new Refusal('It needs a name.')
  return name
}

/** Dice that are rolled later, kept as notation. */
export const dice: typeof text = (label, value, set, extras) =>
  text(label, value, (typed) => set(rollText(readRoll(typed))), extras)

export function number<Edit>(
  label: string,
  value: number,
  save: Setter<number, Edit>,
  extras: Extras<NumberField<Edit>> = {},
): NumberField<Edit> {
  const set = (typed: number | null) => {
    if (typed === null) throw new Refusal(`${label} needs a number.`)
    return save(typed)
  }
  return { kind: 'number', label, value, min: 0, set, ...extras }
}

export function optionalNumber<Edit>(
  label: string,
  value: number | null,
  blank: string,
  set: Setter<number | null, Edit>,
  extras: Extras<NumberField<Edit>> = {},
): NumberField<Edit> {
  return { kind: 'number', label, value, min: 0, blank, set, ...extras }
}

const withIds = <Value>(options: readonly Valued<Value>[]): Option[] =>
  options.map(({ value, ...option }) => ({ id: String(value), ...option }))

function chosenValue<Value>(options: readonly Valued<Value>[], id: string): Value {
  const found = options.find((option) => String(option.value) === id)
  if (!found) throw new Refusal(`${quoted(id)} is not one of the choices.`)
  return found.value
}

/** One of several. Its hint is the chosen option's, unless it is given another. */
export function choice<Value, Edit>(
  label: string,
  value: Value,
  options: readonly Valued<Value>[],
  save: Setter<Value, Edit>,
  extras: Extras<ChoiceField<Edit>> = {},
): ChoiceField<Edit> {
  return {
    kind: 'choice',
    look: 'buttons',
    label,
    hint: options.find((option) => option.value === value)?.hint,
    value: String(value),
    options: withIds(options),
    set: (id) => save(chosenValue(options, id)),
    ...extras,
  }
}

/** A choice that opens as a menu, where buttons would take too much room. */
export const menu: typeof choice = (label, value, options, save, extras) =>
  choice(label, value, options, save, { look: 'menu', ...extras })

/** Any of several, saved in the order of the options. */
export function toggles<Value extends string, Edit>(
  label: string,
  value: readonly Value[],
  options: readonly Valued<Value>[],
  save: Setter<Value[], Edit>,
): TogglesField<Edit> {
  const set = (ids: string[]) =>
    save(options.map((option) => option.value).filter((id) => ids.includes(id)))
  return { kind: 'toggles', label, value, options: withIds(options), set }
}

export function onOff<Edit>(
  label: string,
  value: boolean,
  set: Setter<boolean, Edit>,
  extras: Extras<SwitchField<Edit>> = {},
): SwitchField<Edit> {
  return { kind: 'switch', label, value, set, ...extras }
}

/** A row for each member of a list, which can be removed and, if `ordered`, moved. */
export function listRows<Member, Edit>(
  members: readonly Member[],
  save: Setter<Member[], Edit>,
  describe: (member: Member, save: Setter<Member, Edit>, index: number) => Row<Edit>,
  { ordered = false } = {},
): Row<Edit>[] {
  return members.map((member, index) => ({
    remove: () => save(members.toSpliced(index, 1)),
    moveUp:
      ordered && index > 0
        ? () => save(members.toSpliced(index - 1, 2, member, at(members, index - 1)))
        : undefined,
    ...describe(member, (next) => save(members.with(index, next)), index),
  }))
}

/** Picks one of `things`, which are asked for only when it opens. */
export function picker<Thing, Edit>(
  words: { label: string; empty: string },
  things: () => readonly Thing[],
  describe: (thing: Thing) => Omit<Option, 'id'>,
  add: Setter<Thing, Edit>,
): Picker<Edit> {
  return {
    ...words,
    options: () => things().map((thing, index) => ({ id: String(index), ...describe(thing) })),
    pick: (id) => add(at(things(), Number(id))),
  }
}
