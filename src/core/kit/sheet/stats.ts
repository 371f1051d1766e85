/** One table of stats drives a sheet's stat line, schema, form, spreadsheet columns and card. */
import { Refusal } from '../../refusal'
import { capitalised, listed, quoted } from '../../words'
import type { Rules } from '../game'

export type Stat = {
  /** The sheet's property. */
  key: string
  /** What stat lines, forms and columns call it. */
  name: string
  aliases?: readonly string[]
  hint?: string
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
      /** What the game prints after the number, such as a unit. It is passed over. */
      trailing?: RegExp
      /** Words that stand for a number, in lower case. */
      words?: Readonly<Record<string, number>>
    }
  /** Written `30/100`. It may be empty. */
  | { kind: 'numbers'; min: number; max: number; blank?: string }
  /** Stored as the option's id, and written as its label. */
  | { kind: 'word'; options: readonly { id: string; label: string }[] }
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

export function readValue(stat: Stat, typed: string): Value {
  const text = typed.trim().replace(/[−–]/g, '-')
  const refuse = (wanted: string) =>
    new Refusal(`${stat.name} takes ${wanted}${text ? `, not ${quoted(text)}` : ''}.`)
  const none = /^none$/i.test(text)
  switch (stat.kind) {
    case 'text':
      return none ? '' : typed.trim()
    case 'flag':
      if (/^(?:|yes|true|x|1|no|false|0)$/i.test(text)) return !/^(?:no|false|0)$/i.test(text)
      throw refuse('yes or no')
    case 'word': {
      const found = stat.options.find(({ id, label }) =>
        [id, label].map(keyOf).includes(keyOf(text)),
      )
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
        const pieces = none || text === '' ? [] : text.split(/[\s/,]+/)
        if (pieces.length <= LONGEST_LIST && pieces.every(fits)) return pieces.map(read)
        throw refuse(`up to ${LONGEST_LIST} whole numbers ${bounds}, parted by slashes`)
      }
      if (none && stat.blank !== undefined) return null
      if (text === '' && stat.bare !== undefined) return stat.bare
      if (fits(text.replace(stat.trailing ?? '', ''))) return read(text)
      const called = numberCalled(stat, text)
      if (called !== undefined) return called
      throw refuse(`a whole number ${bounds}`)
    }
  }
}

/** The stat that a phrase starts with, and the rest of it. A name that is followed by prose is none. */
export function statOf(
  stats: readonly Stat[],
  phrase: string,
): { stat: Stat; rest: string } | undefined {
  const lower = phrase.toLowerCase()
  let best: { stat: Stat; rest: string; length: number } | undefined
  for (const stat of stats) {
    for (const name of [stat.name, ...(stat.aliases ?? [])]) {
      const { length } = name
      if (!lower.startsWith(name.toLowerCase()) || /\p{L}/u.test(phrase.charAt(length))) continue
      const rest = phrase.slice(length).replace(/^[\s:=]+/, '')
      const prose =
        stat.kind !== 'text' &&
        stat.kind !== 'word' &&
        numberCalled(stat, rest) === undefined &&
        /^(?!(?:none|yes|no|true|false|x)$)\p{L}/iu.test(rest)
      if (!prose && length > (best?.length ?? 0)) best = { stat, rest, length }
    }
  }
  return best
}

/** The phrases for the stats in which a sheet differs from another. */
export function differences(stats: readonly Stat[], sheet: object, usual: object): string[] {
  return stats.flatMap((stat) => {
    const text = valueText(stat, valueOf(sheet, stat))
    if (text === valueText(stat, valueOf(usual, stat))) return []
    return stat.kind === 'flag' && text === 'yes' ? stat.name : `${stat.name} ${text}`
  })
}
