/** Shorthands for building the figures, counters and chips of rows and cards. */
import { readFigure, type FinalFigure } from '../../definition/figures'
import { plain } from '../../words'
import type { Part } from '../parts'
import type { Fight } from '../schema'
import { askNumber, choose } from './flows'
import type { Chip, Counter, Flow, Option, ShownFigure } from './view'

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
