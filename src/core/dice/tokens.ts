/** The words of dice notation. */

/**
 * Tried in order. A letter counts only where no ordinary word goes on from it, as in `2d6 keys`.
 * German writes a die as W, and Russian as к or д, with its own letter х for times.
 */
const PATTERNS = {
  keep: /(?:keep|drop) (?:the )?(?:high|low)est(?: \d+)?|(?:k[hl]?|d[hl])(?:\d+|(?![a-wyz]))/iy,
  dice: /\d*(?:[dwкд](?:\d+|%)|df(?![a-ce-jl-wyz])|d(?!\p{L}))/iuy,
  number: /[1-9]\d{0,2}(?:,\d{3})+(?!\d)|\d+/y,
  '+': /\+/y,
  '-': /[-−–]/y,
  x: /[x×*х](?![a-ce-z])/iy,
  '/': /[/÷]/y,
  '!': /!/y,
  '>=': />=|≥/y,
  '(': /\(/y,
  ')': /\)/y,
  other: /./suy,
}

export interface Token {
  kind: keyof typeof PATTERNS | 'end'
  /** In lower case. */
  text: string
  start: number
  end: number
}

const KINDS = Object.keys(PATTERNS) as (keyof typeof PATTERNS)[]
const SPACE = /\s*/y

function matchAt(pattern: RegExp, text: string, position: number): string {
  pattern.lastIndex = position
  return pattern.exec(text)?.[0] ?? ''
}

/** The first token from a position on. */
export function tokenAt(source: string, position: number): Token {
  const start = position + matchAt(SPACE, source, position).length
  for (const kind of KINDS) {
    const text = matchAt(PATTERNS[kind], source, start)
    if (text) return { kind, text: text.toLowerCase(), start, end: start + text.length }
  }
  return { kind: 'end', text: '', start, end: start }
}

/** No one writes dice this long in a sentence, and looking further would be slow. */
const LONGEST_IN_PROSE = 60

/**
 * The length of the notation that starts at a position in a sentence, or 0 if none with a die in it
 * does. It is the longest stretch that is well formed and ends where a word does.
 */
export function diceLength(sentence: string, position: number): number {
  const text = sentence.slice(position, position + LONGEST_IN_PROSE)
  let [length, open] = [0, 0]
  let [wantsValue, hasDie] = [true, false]
  for (let token = tokenAt(text, 0), end = 0; ; token = tokenAt(text, (end = token.end))) {
    const { kind } = token
    if (wantsValue) {
      if (kind === '(') open++
      else if (kind === 'number' || (kind === 'dice' && !token.text.endsWith('d')))
        wantsValue = false
      else return length
      hasDie ||= kind === 'dice'
    } else if (['+', '-', 'x', '/', '>='].includes(kind)) wantsValue = true
    else if (kind === ')' && open > 0) open--
    else if (!['!', 'keep'].includes(kind) || token.start > end) return length
    const endsWord = !/^(?:[\p{L}\d]|\.\d)/u.test(text.slice(token.end, token.end + 2))
    if (hasDie && !wantsValue && open === 0 && endsWord) length = token.end
  }
}
