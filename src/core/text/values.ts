/** The value of one stat, read and written. */
import { LONGEST_LIST, statValue, type Stat, type Value, type Values } from '../definition/stats'
import type { Term } from '../definition/vocabulary'
import { LIMITS } from '../limits'
import { oncePer } from '../memo'
import { Refusal, reply } from '../refusal'
import { listed, quoted, withCommas } from '../words'
import { inQuotes, matchKey, unquoted } from './phrases'

const ungrouped = (text: string) => text.replace(/(?<=\d),(?=\d{3}\b)/g, '')

/** A value without what the game prints around it, such as a unit. */
export const bareValue = ({ around }: Stat, text: string) =>
  around ? text.replace(around, '').trim() : text

const OUT_OF = /^(\d+) ?(?:\/|of) ?(?=(\d+))/

/** For a stat that runs out. Sheets give it as `40/60`, of which the second is its maximum. */
export const RUNS_OUT = {
  around: OUT_OF,
  implies(text: string): Values {
    const [, left, most] = OUT_OF.exec(text) ?? []
    if (Number(left) > Number(most))
      throw new Refusal('what is left cannot be more than the maximum after it')
    return {}
  },
}

/** The number that a word such as `Pro` or `(Pro)` stands for. */
export function numberCalled(stat: Stat, text: string): number | undefined {
  const words = stat.kind === 'number' ? stat.words : undefined
  return words && Object.hasOwn(words, matchKey(text)) ? words[matchKey(text)] : undefined
}

type WordStat = Stat & { kind: 'word' }

export const optionsByKey = oncePer(
  ({ options }: WordStat) =>
    new Map(
      options.flatMap((option) =>
        [option.id, option.label].map((name) => [matchKey(name), option]),
      ),
    ),
)

export const optionCalled = (stat: WordStat, text: string) =>
  optionsByKey(stat).get(matchKey(bareValue(stat, text)))

/** Reads `12`, `+3`, `6+`, `1,200` or `5.0`. Like every value, it refuses with the end of a sentence. */
export function wholeNumber(text: string, min = 0, max: number = LIMITS.number): number {
  const [, digits] = /^([+-]?\d+)(?:\+|[.,]0{1,2})?$/.exec(ungrouped(text)) ?? []
  if (!digits) {
    const instead = text && `, not ${quoted(text)}`
    throw new Refusal(`it takes a whole number from ${min} to ${withCommas(max)}${instead}`)
  }
  const number = Number(digits) || 0
  if (number < min) throw new Refusal(`it must be at least ${min}`)
  if (number > max) throw new Refusal(`it goes up to ${withCommas(max)}`)
  return number
}

function parseValue(stat: Stat, typed: string): Value {
  const text = typed.replace(/[−–]/g, '-')
  const isNone = /^none$/i.test(text)
  const bare = bareValue(stat, text)
  switch (stat.kind) {
    case 'text':
      return isNone ? '' : unquoted(typed)
    case 'flag':
      if (/^(?:|yes|true|x|1)$/i.test(text)) return true
      if (/^(?:no|false|0)$/i.test(text)) return false
      throw new Refusal('it takes yes or no')
    case 'word': {
      const option = optionCalled(stat, text)
      if (option) return option.id
      const labels = stat.options.map(({ label }) => label)
      if (stat.plural) throw new Refusal(`the ${stat.plural} are ${listed(labels)}`)
      throw new Refusal(`${quoted(text)} is not one of ${listed(labels, 'or')}`)
    }
    case 'number':
      if (isNone && stat.blank !== undefined) return null
      if (text === '' && stat.bare !== undefined) return stat.bare
      return numberCalled(stat, text) ?? wholeNumber(bare, stat.min, stat.max)
    case 'numbers': {
      if (isNone || text === '') return []
      // Only without slashes does a space part two numbers, or a comma before three digits.
      const pieces = bare.includes('/') ? ungrouped(bare).split(/ ?[/,] ?/) : bare.split(/[\s,]+/)
      if (pieces.length > LONGEST_LIST) throw new Refusal(`it takes up to ${LONGEST_LIST} numbers`)
      return pieces.map((piece) => wholeNumber(piece, stat.min, stat.max))
    }
  }
}

/** Runs a reader of values, and makes a sentence of its refusal. */
export function readingValue<Result>(phrase: string, read: () => Result): Result {
  const { value, refusal } = reply(read)
  if (refusal === undefined) return value
  throw new Refusal(`Cannot read ${quoted(phrase)}: ${refusal}.`)
}

/** All that a stat's value says. A refusal quotes the whole `phrase`. */
export function readValues(
  stat: Term,
  text: string,
  phrase = `${stat.name} ${text}`.trim(),
): Values {
  return readingValue(phrase, () =>
    stat.kind === 'own'
      ? stat.read(text)
      : { [stat.key]: parseValue(stat, text), ...stat.implies?.(text) },
  )
}

export const readValue = (stat: Stat, text: string) =>
  statValue(readValues(stat, text.trim()), stat)

export function valueText(stat: Stat, value: Value): string {
  if (stat.kind === 'word') return stat.options.find(({ id }) => id === value)?.label ?? ''
  if (stat.kind === 'flag') return value ? 'yes' : 'no'
  return [value ?? []].flat().join('/').replace(/\s+/g, ' ').trim() || 'none'
}

function statText(stat: Term, sheet: object): string | undefined {
  return stat.kind === 'own'
    ? stat.write?.(sheet as Values)
    : valueText(stat, statValue(sheet, stat))
}

/** The stats that have a value, as text. */
export function filled(stats: readonly Term[], sheet: object): { label: string; value: string }[] {
  return stats.flatMap((stat) => {
    const isEmpty = stat.kind !== 'own' && (statValue(sheet, stat) ?? '') === ''
    const value = isEmpty ? undefined : statText(stat, sheet)
    return value === undefined ? [] : { label: stat.name, value }
  })
}

/** The phrases for the stats in which a sheet differs from the usual one. */
export function statPhrases(stats: readonly Term[], sheet: object, usual: object): string[] {
  return stats
    .filter((stat) => stat.kind === 'own' || statValue(sheet, stat) !== statValue(usual, stat))
    .flatMap((stat) => {
      const text = statText(stat, sheet)
      if (text === statText(stat, usual)) return []
      if (stat.kind === 'text' && text && /[,;()"]|\.$/.test(text))
        return `${stat.name} ${inQuotes(text)}`
      return stat.kind === 'flag' && text === 'yes' ? stat.name : `${stat.name} ${text}`
    })
}
