/** Shorthands for building the offers, questions and figures of `view.ts`. */
import { readFigure, type FinalFigure } from '../../definition/figures'
import { rollText, type Roll } from '../../dice/notation'
import { setters, type Setters } from '../../forms/fields'
import type { Field } from '../../forms/model'
import { plain, signed } from '../../words'
import type { Part } from '../parts'
import type { Fight, Id } from '../schema'
import type {
  Ask,
  Chip,
  Choose,
  Counter,
  Flow,
  FormQuestion,
  Maybe,
  Offer,
  Option,
  Pick,
  Run,
  ShownFigure,
} from './view'

export const compact = <T>(items: Maybe<T>[]): T[] => items.filter((item): item is T => !!item)

export const run = <C>(command: C): Run<C> => ({ kind: 'run', command })

/** A command that is given at once, or a function that makes the questions that lead to one. */
type CommandOrFlow<C> = C | (() => Flow<C>)

const asFlow = <C>(does: CommandOrFlow<C>) =>
  typeof does === 'function' ? (does as () => Flow<C>) : () => run(does)

export function offer<C>(
  label: string,
  does: CommandOrFlow<C>,
  more: Partial<Offer<C>> = {},
): Offer<C> {
  return { label, flow: asFlow(does), ...more }
}

/** An offer with a button on the card. While the button is not `shown`, the key still works. */
export function button<C>(
  label: string,
  key: string | undefined,
  does: CommandOrFlow<C>,
  shown = true,
): Offer<C> {
  return offer(label, does, { key, shown })
}

/** A button that opens a list of options. With no options, there is no button. */
export function listButton<C>(label: string, key: string, prompt: string, options: Option<C>[]) {
  return options.length > 0 && button<C>(label, key, () => choose(prompt, options))
}

export const nextRoundOffer = <C>(does: CommandOrFlow<C>) =>
  offer('Next round', does, { key: 'N', role: 'next-round' })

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

/** A number with its parts, which the command overwrites. */
export function figure<C = never>(
  label: string,
  value: number | string,
  parts: Part[] = [],
  overwrite?: (typed: number) => C,
): ShownFigure<C> {
  const text = typeof value === 'number' ? plain(value) : value
  const edit = overwrite && (() => askNumber(`${label}, now ${text}`, overwrite))
  return { label, text, parts, edit }
}

/** One of a game's final figures, as it stands for this combatant. */
export function showFinal<F extends Fight, C = never>(
  final: FinalFigure<F>,
  fight: F,
  unit: F['units'][number],
  overwrite?: (typed: number, now: number) => C,
): ShownFigure<C> {
  const { label, value, parts } = readFigure(final, fight, unit)
  return figure(label, value, parts, overwrite && ((typed) => overwrite(typed, value)))
}

/** A figure in words, such as a kind of cover, which the GM changes by answering `edit`. */
export function wordFigure<C>(label: string, text: string, edit: () => Flow<C>): ShownFigure<C> {
  return { label, text, parts: [], edit }
}

export function counter<C = never>(
  label: string,
  { value, max, parts }: { value: number; max: number; parts?: Part[] },
  overwrite?: (typed: number) => C,
): Counter<C> {
  return { ...figure(label, value, parts, overwrite), value, max: Math.max(max, value) }
}

/** A chip that the players can see too. Pressing it offers `clear`, the way to take it off. */
export function chip<C = never>(
  label: string,
  text: string,
  tone: Chip['tone'],
  ruling?: string,
  clear?: Option<C>,
): Chip<C> {
  return { label, text, tone, ruling, public: true, edit: clear && (() => choose(label, [clear])) }
}
