/** One table of stats drives a sheet's stat line, schema, form, spreadsheet columns and card. */
import { capitalised } from '../words'
import type { Rules } from './game'

export type Stat = {
  /** The sheet's property. */
  key: string
  /** What stat lines, forms and columns call it. */
  name: string
  aliases?: readonly string[]
  hint?: string
  /** What the game prints around the value, such as a unit. It is passed over. */
  around?: RegExp
  /** What else its value says, such as the level in `BP 1 (rookie)`. */
  implies?(text: string): Values
  /** The form's section. */
  section?: string
  /** Cards leave it out. */
  unprinted?: boolean
  /** Whether a campaign's rules use it. If not, forms and cards leave it out, and it is kept. */
  when?(rules: Rules): boolean
} & (
  | {
      kind: 'number'
      min: number
      max: number
      /** What null means. Without it, the stat always has a number. */
      blank?: string
      /** The value of its name alone, as for a perk. */
      bare?: number
      /** An elite or weak variant has the same number as its entry. */
      ungraded?: boolean
      /** Words that stand for a number, in lower case. */
      words?: Readonly<Record<string, number>>
    }
  /** Written `30/100`. It may be empty. */
  | { kind: 'numbers'; min: number; max: number; blank?: string }
  /** Stored as the option's id, and written as its label. */
  | {
      kind: 'word'
      options: readonly { id: string; label: string }[]
      /** An option needs no name before it, as in `Mook`. */
      alone?: boolean
      /** What a message calls the options, such as `levels`. */
      plural?: string
    }
  | { kind: 'flag' }
  | { kind: 'text' }
)

export type Value = number | number[] | string | boolean | null

/** Values by their stats' keys. */
export type Values = Record<string, Value>

export const LONGEST_LIST = 30

export const statValue = (sheet: object, { key }: { key: string }) => (sheet as Values)[key] ?? null

export const statsUnder = (stats: readonly Stat[], rules: Rules) =>
  stats.filter((stat) => stat.when?.(rules) ?? true)

/** `very-slow` as `Very slow`. */
export const titled = (id: string) => capitalised(id.replace('-', ' '))

export const titledOptions = (ids: readonly string[]) =>
  ids.map((id) => ({ id, label: titled(id) }))
