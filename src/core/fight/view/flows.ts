/** Shorthands for building the flows of `view.ts`. */
import { rollText, type Roll } from '../../dice/notation'
import { setters, type Setters } from '../../forms/fields'
import type { Field } from '../../forms/model'
import { signed } from '../../words'
import type { Part } from '../parts'
import type { Id } from '../schema'
import type { Ask, Choose, Figure, Flow, Form, Offer, Pick, Run } from './view'

export function run<C>(command: C): Run<C> {
  return { kind: 'run', command }
}

export function pick<C>(
  prompt: string,
  candidates: readonly { id: Id }[],
  next: (unit: Id) => Flow<C>,
  more: Partial<Pick<C>> = {},
): Pick<C> {
  return { kind: 'pick', prompt, candidates: candidates.map(({ id }) => id), next, ...more }
}

export function choose<C>(
  prompt: string,
  options: (Choose<C>['options'][number] | false | undefined)[],
): Choose<C> {
  return { kind: 'choose', prompt, options: options.filter((option) => !!option) }
}

export function option<C>(label: string, command: C, hint?: string): Choose<C>['options'][number] {
  return { label, hint, next: () => run(command) }
}

/** An offer, or a falsy value where it does not apply. */
export type MaybeOffer<C> = Offer<C> | false | undefined | null

export const offered = <C>(offers: MaybeOffer<C>[]): Offer<C>[] => offers.filter((one) => !!one)

/** An offer that asks nothing. */
export function offer<C>(label: string, command: C, more: Partial<Offer<C>> = {}): Offer<C> {
  return { label, flow: () => run(command), ...more }
}

/** Asks for the total of some dice. The prompt says what the app adds to it. */
export function askRoll<C>(
  what: string,
  roll: Roll,
  next: (total: number | undefined) => Flow<C>,
  added = 0,
): Ask<C> {
  const prompt = `${what}: ${rollText(roll)}${added === 0 ? '' : `, ${signed(added)} added`}`
  return { kind: 'ask', prompt, roll, onEmpty: 'Roll', next }
}

export function askNumber<C>(
  prompt: string,
  command: (value: number) => C,
  preview?: (value: number) => string,
): Ask<C> {
  return { kind: 'ask', prompt, signed: true, preview, next: (value = 0) => run(command(value)) }
}

/** A dialog. `part('name')` is the setter of the field that holds `values.name`. */
export function form<C, Values extends object>(
  described: Omit<Form<C, Values>, 'kind' | 'fields'> & {
    fields(values: Values, part: Setters<Values, Values>): Field<Values>[]
  },
): Form<C> {
  const fields = (values: Values) =>
    described.fields(
      values,
      setters(values, (next) => next),
    )
  return { ...described, kind: 'form', fields }
}

/** A number with its parts, which the command overwrites. */
export function figure<C>(
  label: string,
  text: string,
  parts: Part[],
  overwrite?: (value: number) => C,
): Figure<C> {
  return {
    label,
    text,
    parts,
    edit: overwrite && (() => askNumber(`${label}, now ${text}`, overwrite)),
  }
}
