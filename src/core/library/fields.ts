/** Short ways to describe a form's fields and rows, for every rule system. */
import { readRoll, rollText } from '../dice/notation'
import { at } from '../lookup'
import { Refusal } from '../refusal'
import { quoted } from '../words'
import type {
  ChoiceField,
  NumberField,
  Option,
  Row,
  Save,
  SwitchField,
  TextField,
  TogglesField,
} from './form'

type Extras<Field> = Partial<Omit<Field, 'kind' | 'label' | 'value' | 'options' | 'set'>>

/** An option that stands for a value of any type. */
export type Valued<Value> = Omit<Option, 'id'> & { value: Value }

/** `part('hp')` saves one property of the whole. */
export function partsOf<Whole extends object>(whole: Whole, save: Save<Whole>) {
  return <Key extends keyof Whole>(key: Key): Save<Whole[Key]> =>
    (value) =>
      save({ ...whole, [key]: value })
}

export function text(
  label: string,
  value: string,
  set: Save<string>,
  extras: Extras<TextField> = {},
): TextField {
  return { kind: 'text', label, value, set, ...extras }
}

export function nameField(value: string, set: Save<string>, extras: Extras<TextField> = {}) {
  return text('Name', value, (name) => set(checkedName(name)), extras)
}

export function checkedName(typed: string): string {
  const name = typed.replace(/\s+/g, ' ').trim()
  if (name === '') throw new Refusal('It needs a name.')
  return name
}

/** Dice that are rolled later, kept as notation. */
export function dice(
  label: string,
  value: string,
  set: Save<string>,
  extras: Extras<TextField> = {},
) {
  return text(label, value, (typed) => set(rollText(readRoll(typed))), extras)
}

export function number(
  label: string,
  value: number,
  save: Save<number>,
  extras: Extras<NumberField> = {},
): NumberField {
  const set = (typed: number | null) => {
    if (typed === null) throw new Refusal(`${label} needs a number.`)
    return save(typed)
  }
  return { kind: 'number', label, value, min: 0, set, ...extras }
}

export function optionalNumber(
  label: string,
  value: number | null,
  blank: string,
  set: Save<number | null>,
  extras: Extras<NumberField> = {},
): NumberField {
  return { kind: 'number', label, value, min: 0, blank, set, ...extras }
}

const optionsOf = <Value>(options: readonly Valued<Value>[]): Option[] =>
  options.map(({ value, ...option }) => ({ id: String(value), ...option }))

function valueOf<Value>(options: readonly Valued<Value>[], id: string): Value {
  const found = options.find((option) => String(option.value) === id)
  if (!found) throw new Refusal(`${quoted(id)} is not one of the choices.`)
  return found.value
}

/** One of several. Its hint is the chosen option's, unless it is given another. */
export function choice<Value>(
  label: string,
  value: Value,
  options: readonly Valued<Value>[],
  save: Save<Value>,
  extras: Extras<ChoiceField> = {},
): ChoiceField {
  return {
    kind: 'choice',
    look: 'buttons',
    label,
    hint: options.find((option) => option.value === value)?.hint,
    value: String(value),
    options: optionsOf(options),
    set: (id) => save(valueOf(options, id)),
    ...extras,
  }
}

/** Any of several, saved in the order of the options. */
export function toggles<Value extends string>(
  label: string,
  value: readonly Value[],
  options: readonly Valued<Value>[],
  save: Save<Value[]>,
): TogglesField {
  const set = (ids: string[]) =>
    save(options.map((option) => option.value).filter((id) => ids.includes(id)))
  return { kind: 'toggles', label, value, options: optionsOf(options), set }
}

export function onOff(
  label: string,
  value: boolean,
  set: Save<boolean>,
  extras: Extras<SwitchField> = {},
): SwitchField {
  return { kind: 'switch', label, value, set, ...extras }
}

/** A row for each member of a list, which can be removed and, if `ordered`, moved. */
export function rowsOf<Member>(
  members: readonly Member[],
  save: Save<Member[]>,
  describe: (member: Member, save: Save<Member>, index: number) => Row,
  { ordered = false } = {},
): Row[] {
  return members.map((member, index) => ({
    remove: () => save(members.toSpliced(index, 1)),
    moveUp:
      ordered && index > 0
        ? () => save(members.toSpliced(index - 1, 2, member, at(members, index - 1)))
        : undefined,
    ...describe(member, (next) => save(members.with(index, next)), index),
  }))
}

/** `Guard`, or `Guard 2` where that is taken. `lastCopies` spares many calls from counting anew. */
export function freeName(
  wanted: string,
  taken: ReadonlySet<string>,
  lastCopies = new Map<string, number>(),
): string {
  if (!taken.has(wanted.toLowerCase())) return wanted
  const [, stem = wanted, number = '1'] = /^(.*\S) (\d{1,9})$/.exec(wanted) ?? []
  let copy = Math.max(Number(number), lastCopies.get(stem) ?? 0) + 1
  while (taken.has(`${stem} ${copy}`.toLowerCase())) copy++
  lastCopies.set(stem, copy)
  return `${stem} ${copy}`
}

/** The names in use, as `freeName` wants them. */
export function namesOf(named: readonly { name: string }[]): Set<string> {
  return new Set(named.map(({ name }) => name.toLowerCase()))
}
