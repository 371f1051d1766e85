/**
 * Matches tokens against patterns such as `in|on? the? <ordinal> round`. Steps are parted by
 * spaces, `|` gives a choice of words, `?` makes a step optional, and `<…>` is a value.
 */
import type { Token } from './tokens'

/** A value that was read, and the position of the token after it. */
interface Value {
  text: string
  end: number
}

type ValueReader = (tokens: readonly Token[], start: number) => Value | undefined

const SMALL = `zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen
  fifteen sixteen seventeen eighteen nineteen`.split(/\s+/)
const TENS = 'twenty thirty forty fifty sixty seventy eighty ninety'.split(' ')
const ORDINALS = 'first second third fourth fifth sixth seventh eighth ninth tenth'.split(' ')
const POWERS = new Map(Object.entries({ hundred: 100, thousand: 1000 }))
const NUMBERS = new Map([
  ...SMALL.map((word, index) => [word, index] as const),
  ...TENS.map((word, index) => [word, 20 + 10 * index] as const),
])

export const NUMBER_WORDS = [...NUMBERS.keys(), ...POWERS.keys()]

/** Reads `twenty-one` or `two hundred and six`, and stops between `three` and `four`. */
function numberInWords(tokens: readonly Token[], start: number): Value | undefined {
  let [total, end] = [0, start]
  /** The next word must add less than this. */
  let room = Infinity
  for (let next = start; next < tokens.length; next++) {
    const key = tokens[next]?.key ?? ''
    if (key === 'and' && room >= 100 && next === end && total > 0) continue
    const [power, value = Infinity] = [POWERS.get(key), NUMBERS.get(key)]
    if (power && total % 1000 < 100 && (total < power || total % 1000 > 0)) {
      total += (total % 1000 || 1) * power - (total % 1000)
      room = power
    } else if (value < room) {
      total += value
      room = value < 20 ? 0 : 10
    } else break
    end = next + 1
  }
  return end > start ? { text: String(total), end } : undefined
}

const isDice = (token?: Token) =>
  token?.kind === 'figure'
    ? /d/i.test(token.text)
    : token?.kind === 'bracket' && /^\(\d*d\d[\dd +-]*\)$/i.test(token.text)

const touch = (one?: Token, other?: Token) => one?.to === other?.from

const number: ValueReader = (tokens, start) => {
  const token = tokens[start]
  if (token?.kind !== 'figure') return numberInWords(tokens, start)
  return isDice(token) ? undefined : { text: token.text.replaceAll(',', ''), end: start + 1 }
}

/** Sums and products that hold dice. Where `signs` may stand apart, the rest must touch. */
const dice =
  (signs: string): ValueReader =>
  (tokens, start) => {
    const isTerm = (token?: Token) => token?.kind === 'figure' || isDice(token)
    if (!isTerm(tokens[start])) return undefined
    let end = start + 1
    for (; ; end += 2) {
      const [before, sign, term] = tokens.slice(end - 1, end + 2)
      if (!sign || !isTerm(term) || !/^[-+*/x×]$/.test(sign.key)) break
      if (!signs.includes(sign.key) && !(touch(before, sign) && touch(sign, term))) break
    }
    const terms = tokens.slice(start, end)
    return terms.some(isDice) ? { text: terms.map(({ text }) => text).join(''), end } : undefined
  }

const VALUES: Record<string, ValueReader> = {
  '<number>': number,
  '<dice>': dice('+-*/'),
  /** After a name, the plus of `sentry 1d4 + 2 dogs` joins two forces. */
  '<tight-dice>': dice(''),
  '<ordinal>'(tokens, start) {
    const [token, suffix] = tokens.slice(start, start + 2)
    const place = ORDINALS.indexOf(token?.key ?? '') + 1
    if (place > 0) return { text: String(place), end: start + 1 }
    const isOrdinal = token?.kind === 'figure' && /^(?:st|nd|rd|th)$/.test(suffix?.key ?? '')
    return isOrdinal ? { text: token.text, end: start + 2 } : undefined
  },
  /** A dash that stands apart is no sign. */
  '<minus>': (tokens, start) =>
    tokens[start]?.key === '-' && touch(tokens[start], tokens[start + 1])
      ? { text: '-', end: start + 1 }
      : undefined,
}

interface Step {
  words: string[]
  value: ValueReader | undefined
  isOptional: boolean
}

export function compile(pattern: string): Step[] {
  return pattern.split(' ').map((step) => {
    const isOptional = step.length > 1 && step.endsWith('?')
    const bare = isOptional ? step.slice(0, -1) : step
    const value = bare.startsWith('<') ? VALUES[bare] : undefined
    return { words: value ? [] : bare.split('|'), value, isOptional }
  })
}

/** The pattern's values in order, with '' for one that was left out, and where the match ends. */
export function match(steps: readonly Step[], tokens: readonly Token[], start: number) {
  const values: string[] = []
  let end = start
  for (const { words, value, isOptional } of steps) {
    const token = tokens[end]
    const isBare = token && token.kind !== 'quote' && token.kind !== 'bracket'
    const read = value?.(tokens, end)
    if (value) values.push(read?.text ?? '')
    if (read) end = read.end
    else if (isBare && words.includes(token.key)) end++
    else if (!isOptional) return undefined
  }
  return { values, end }
}
