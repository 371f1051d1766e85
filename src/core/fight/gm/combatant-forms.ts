/** The dialogs that add combatants to a fight and edit them. A system gives what is its own. */
import type { Force } from '../../definition/spawning'
import {
  checkedName,
  menu,
  number,
  onOff,
  optionalNumber,
  text,
  type Setters,
  type Valued,
} from '../../forms/fields'
import type { Field } from '../../forms/model'
import { Refusal } from '../../refusal'
import { form, run } from '../view/flows'
import type { FormQuestion } from '../view/view'

/** How many join, and where and when. An empty `range` is the usual one. */
type Placement = Omit<Force, 'sheet' | 'crew'> & { range: string }

export interface Adding<C> {
  /** A stat line to show as an example. */
  example: string
  ranges: readonly Valued<string>[]
  /** Reads a name and its stat line. `notes` are shown under the summary. */
  read(
    line: string,
    placement: Placement,
  ): { name: string; summary: string; notes: string[]; command: C }
}

const SIDES = [
  { value: 'enemy', label: 'Enemy' },
  { value: 'party', label: 'Party' },
  { value: 'protected', label: 'Protected target' },
]

const BLANK = {
  line: '',
  count: 1,
  side: 'enemy',
  range: '',
  cover: null as number | null,
  arrives: null as number | null,
  hidden: false,
}

/** A count before the name, as in `3 Raider`, outranks the field. */
const COUNT_AND_LINE = /^\s*(?:(\d{1,6}) ?[x×]? +(?=\p{L}))?(.*)$/su

export function addCombatantsForm<C>(system: Adding<C>): FormQuestion<C> {
  function read({ side, range, cover, arrives, hidden, ...typed }: typeof BLANK) {
    const [, leading, line = ''] = COUNT_AND_LINE.exec(typed.line) ?? []
    const count = Number(leading ?? typed.count)
    if (count < 1) throw new Refusal('Add at least one.')
    const placement: Placement = {
      count,
      side: side === 'enemy' ? 'enemy' : 'party',
      protected: side === 'protected',
      range,
      terrain: cover === null ? undefined : { name: '', cover },
      arrives: arrives === null ? undefined : Math.max(1, arrives),
      hidden,
    }
    return { count, ...system.read(line, placement) }
  }
  const ranges = [{ value: '', label: 'Usual' }, ...system.ranges]
  return form({
    prompt: 'Add combatants',
    submit: 'Add',
    values: BLANK,
    fields: (values, part) => [
      text('Name and stat line', values.line, part('line'), {
        multiline: true,
        hint: `For example: 3 Raider, ${system.example}`,
      }),
      number('How many', values.count, part('count'), { span: 2 }),
      menu('Side', values.side, SIDES, part('side')),
      menu('Range', values.range, ranges, part('range')),
      optionalNumber('Cover', values.cover, 'none', part('cover'), { span: 2 }),
      optionalNumber('In round', values.arrives, 'now', part('arrives'), { span: 2 }),
      onOff('Hidden from the players', values.hidden, part('hidden')),
    ],
    preview(values) {
      const { count, name, summary, notes } = read(values)
      return [`${count} × ${name}: ${summary}`, ...notes]
    },
    next: (values) => run(read(values).command),
  })
}

export interface Editing<C, Values> {
  /** What the row is called. */
  title: string
  values: Values
  /** The system's own fields, which stand between the name and the notes. */
  fields(values: Values, part: Setters<Values, Values>): Field<Values>[]
  /** What the values come to. It throws a `Refusal` while they cannot be used. */
  summary?(values: Values): string
  /** It gets only what was changed, so a squad keeps whatever differs between its members. */
  command(changed: Partial<Values>): C
}

export function changedValues<Values extends object>(
  before: Values,
  after: Values,
): Partial<Values> {
  const entries = Object.entries(after).filter(
    ([key, value]) => value !== before[key as keyof Values],
  )
  return Object.fromEntries(entries) as Partial<Values>
}

export function editCombatantForm<
  C,
  Values extends { name: string; notes: string; hidden: boolean },
>(system: Editing<C, Values>): FormQuestion<C> {
  return form({
    prompt: `Edit ${system.title}`,
    submit: 'Save',
    values: system.values,
    fields: (values, part) => [
      text('Name', values.name, part('name')),
      ...system.fields(values, part),
      text('Notes', values.notes, part('notes'), { multiline: true }),
      onOff('Hidden from the players', values.hidden, part('hidden')),
    ],
    preview(values) {
      const name = checkedName(values.name)
      return system.summary ? [`${name}: ${system.summary(values)}`] : []
    },
    next: (values) =>
      run(
        system.command(changedValues(system.values, { ...values, name: checkedName(values.name) })),
      ),
  })
}
