/** One table of stats drives a sheet's stat line, schema, form, spreadsheet columns and card. */
import { Refusal } from '../../refusal'
import { capitalised, listed, quoted } from '../../words'
import type { Rules } from '../game'
import { remembering } from '../remember'

export type Stat = {
  /** The sheet's property. */
  key: string
  /** What stat lines, forms and columns call it. */
  name: string
  aliases?: readonly string[]
  hint?: string
  /** What the game prints around the value, such as a unit. It is passed over. */
  around?: RegExp
  /** The form's section. */
  section?: string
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
    }
  | { kind: 'flag' }
  | { kind: 'text' }
)

export type Value = number | number[] | string | boolean | null

export const LONGEST_LIST = 30

export const valueOf = (sheet: object, { key }: Stat) =>
  (sheet as Record<string, Value>)[key] ?? null

export const statsUnder = (stats: readonly Stat[], rules: Rules) =>
  stats.filter((stat) => stat.when?.(rules) ?? true)

/** `very-slow` as `Very slow`. */
export const titled = (id: string) => capitalised(id.replace('-', ' '))

export const optionsOf = (ids: readonly string[]) => ids.map((id) => ({ id, label: titled(id) }))

/** Letter case, spaces and hyphens never count. */
export const keyOf = (words: string) => words.toLowerCase().replace(/[\s-]+/g, '')

/** Text that can stand inside a stat line. */
export const inline = (text: string) => text.replace(/[,;()\s]+/g, ' ').trim()

export function valueText(stat: Stat, value: Value): string {
  if (stat.kind === 'word') return stat.options.find(({ id }) => id === value)?.label ?? ''
  if (stat.kind === 'flag') return value ? 'yes' : 'no'
  return inline([value ?? []].flat().join('/')) || 'none'
}

/** The stats that have a value, as text. */
export const filled = (stats: readonly Stat[], sheet: object) =>
  stats
    .filter((stat) => valueOf(sheet, stat) !== null && valueOf(sheet, stat) !== '')
    .map((stat) => ({ label: stat.name, value: valueText(stat, valueOf(sheet, stat)) }))

/** The number that a word such as `Pro` or `(Pro)` stands for. */
function numberCalled(stat: Stat, text: string): number | undefined {
  const word = keyOf(text).replace(/^\((.*)\)$/, '$1')
  const words = stat.kind === 'number' ? stat.words : undefined
  return words && Object.hasOwn(words, word) ? words[word] : undefined
}

type WordStat = Stat & { kind: 'word' }

function optionCalled({ options, around }: WordStat, text: string) {
  const key = keyOf(around ? text.replace(around, '') : text)
  return options.find(({ id, label }) => keyOf(id) === key || keyOf(label) === key)
}

const ungrouped = (text: string) => text.replace(/(?<=\d),(?=\d{3}\b)/g, '')

export function readValue(stat: Stat, typed: string): Value {
  const text = typed.trim().replace(/[−–]/g, '-')
  const refuse = (wanted: string) =>
    new Refusal(`${stat.name} takes ${wanted}${text ? `, not ${quoted(text)}` : ''}.`)
  const none = /^none$/i.test(text)
  const bare = stat.around ? text.replace(stat.around, '') : text
  switch (stat.kind) {
    case 'text':
      return none ? '' : typed.trim()
    case 'flag':
      if (/^(?:|yes|true|x|1|no|false|0)$/i.test(text)) return !/^(?:no|false|0)$/i.test(text)
      throw refuse('yes or no')
    case 'word': {
      const found = optionCalled(stat, text)
      if (found) return found.id
      throw refuse(
        listed(
          stat.options.map(({ label }) => label),
          'or',
        ),
      )
    }
    case 'number':
    case 'numbers': {
      const fits = (piece: string) =>
        /^[+-]?\d+\+?$/.test(piece) && parseInt(piece) >= stat.min && parseInt(piece) <= stat.max
      const read = (piece: string) => parseInt(piece) || 0
      const bounds = `from ${stat.min} to ${stat.max}`
      if (stat.kind === 'numbers') {
        // Without slashes, a comma parts two numbers.
        const pieces =
          none || text === '' ? [] : (bare.includes('/') ? ungrouped(bare) : bare).split(/[\s/,]+/)
        if (pieces.length <= LONGEST_LIST && pieces.every(fits)) return pieces.map(read)
        throw refuse(`up to ${LONGEST_LIST} whole numbers ${bounds}, parted by slashes`)
      }
      if (none && stat.blank !== undefined) return null
      if (text === '' && stat.bare !== undefined) return stat.bare
      if (fits(ungrouped(bare))) return read(ungrouped(bare))
      const called = numberCalled(stat, text)
      if (called !== undefined) return called
      throw refuse(`a whole number ${bounds}`)
    }
  }
}

export interface Stated {
  stat: Stat
  /** Its value, as it is written. */
  rest: string
}

/** Of the same length, so that a position in one is a position in the other. */
const evened = (text: string) =>
  text.replace(/[A-Z-]/g, (one) => (one === '-' ? ' ' : one.toLowerCase()))

/** Every name of every stat, longest first. */
const namesOf = remembering((stats: readonly Stat[]) =>
  stats
    .flatMap((stat) =>
      [stat.name, ...(stat.aliases ?? [])].map((name) => ({ stat, name: evened(name) })),
    )
    .sort((one, other) => other.name.length - one.name.length),
)

function isProse(stat: Stat, rest: string): boolean {
  if (stat.kind === 'text' || stat.kind === 'word' || numberCalled(stat, rest) !== undefined)
    return false
  return /^(?!(?:none|yes|no|true|false|x)$)\p{L}/iu.test(
    stat.around ? rest.replace(stat.around, '') : rest,
  )
}

/** The stat that a phrase starts with. A name that is followed by prose is none. */
export function statOf(stats: readonly Stat[], phrase: string): Stated | undefined {
  const even = evened(phrase)
  for (const { stat, name } of namesOf(stats)) {
    if (!even.startsWith(name) || /\p{L}/u.test(phrase.charAt(name.length))) continue
    const rest = phrase.slice(name.length).replace(/^[\s:=]+/, '')
    if (!isProse(stat, rest)) return { stat, rest }
  }
  return undefined
}

/** A stat that is said the other way round, as in `Light armor`. */
export function reversedStatOf(stats: readonly Stat[], phrase: string): Stated | undefined {
  const even = evened(phrase)
  for (const { stat, name } of namesOf(stats)) {
    if (stat.kind !== 'word' || !even.endsWith(` ${name}`)) continue
    const rest = phrase.slice(0, -name.length - 1)
    if (optionCalled(stat, rest)) return { stat, rest }
  }
  return undefined
}

/** An option by itself. It may as well be someone's name, so it counts only among other stats. */
export function loneOptionOf(stats: readonly Stat[], phrase: string): Stated | undefined {
  const stat = stats.find((one) => one.kind === 'word' && one.alone && optionCalled(one, phrase))
  return stat && { stat, rest: phrase }
}

/** The phrases for the stats in which a sheet differs from another. */
export function differences(stats: readonly Stat[], sheet: object, usual: object): string[] {
  const unlike = stats.filter((stat) => valueOf(sheet, stat) !== valueOf(usual, stat))
  return unlike.flatMap((stat) => {
    const text = valueText(stat, valueOf(sheet, stat))
    if (text === valueText(stat, valueOf(usual, stat))) return []
    return stat.kind === 'flag' && text === 'yes' ? stat.name : `${stat.name} ${text}`
  })
}
