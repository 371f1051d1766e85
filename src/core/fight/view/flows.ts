/** Shorthands for building the questions of `view.ts`. */
import { rollText, type Roll } from '../../dice/notation'
import { setters, type Setters } from '../../forms/fields'
import type { Field } from '../../forms/model'
import { signed } from '../../words'
import type { Id } from '../schema'
import type { Ask, Choose, Flow, FormQuestion, Maybe, Option, Pick, Run } from './view'

export const compact = <T>(items: Maybe<T>[]): T[] => items.filter((item): item is T => !!item)

export const run = <C>(command: C): Run<C> => ({ kind: 'run', command })

/** A command that is given at once, or a function that makes the questions that lead to one. */
export type CommandOrFlow<C> = C | (() => Flow<C>)

export const asFlow = <C>(does: CommandOrFlow<C>) =>
  typeof does === 'function' ? (does as () => Flow<C>) : () => run(does)

export function option<C>(label: string, does: CommandOrFlow<C>, hint?: string): Option<C> {
  return { label, hint, next: asFlow(does) }
}

export function choose<C>(prompt: string, options: Maybe<Option<C>>[]): Choose<C> {
  return { kind: 'choose', prompt, options: compact(options) }
}

/** Takes a lone option without asking. */
export function chooseIfSeveral<C>(prompt: string, options: Option<C>[]): Flow<C> {
  const [first, second] = options
  return first && !second ? first.next() : choose(prompt, options)
}

/** Asks for one of the candidates' rows. */
export function pick<C>(
  prompt: string,
  candidates: readonly { id: Id }[],
  next: (unit: Id) => Flow<C>,
): Pick<C> {
  return { kind: 'pick', prompt, candidates: candidates.map(({ id }) => id), next }
}

/** Suggests the candidates, each with its `note`, and takes any other row too. */
export function pickAnyone<C>(
  prompt: string,
  candidates: readonly { id: Id }[],
  next: (unit: Id) => Flow<C>,
  note?: (unit: Id) => string,
): Pick<C> {
  return { ...pick(prompt, candidates, next), anyone: true, note }
}

/** Asks for the total of some dice. The prompt says what is `added` to it by the app. */
export function askRoll<C>(
  what: string,
  roll: Roll,
  next: (total: number | undefined) => Flow<C>,
  { added = 0, ...more }: Partial<Ask<C>> & { added?: number } = {},
): Ask<C> {
  const prompt = `${what}: ${rollText(roll)}${added === 0 ? '' : `, ${signed(added)} added`}`
  return { kind: 'ask', prompt, roll, onEmpty: 'Roll', next, ...more }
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
  described: Omit<FormQuestion<C, Values>, 'kind' | 'fields'> & {
    fields(values: Values, part: Setters<Values, Values>): Field<Values>[]
  },
): FormQuestion<C> {
  const fields = (values: Values) =>
    described.fields(
      values,
      setters(values, (next) => next),
    )
  return { ...described, kind: 'form', fields }
}
