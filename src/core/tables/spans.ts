/** The totals that a row stands for, as people write them: `1-3`, `-1–1`, `4,5`, `3 or less`, `10+`. */
import { boundsText } from '../dice/notation'
import { plain } from '../words'

/** An open end is infinite. */
export interface Span {
  from: number
  to: number
}

const MINUS = '[-‐‑‒–—−]'
const DIGITS = String.raw`\d{1,9}`
const NUMBER = `(?:${MINUS}|\\+)?${DIGITS}`
const TO = String.raw`(?:to|through|\.{2,3}|…|~)`
const LESS = '(?:less|lower|fewer|under|below)'
const MORE = '(?:more|higher|greater|better|over|above|up)'

const FORMS: [pattern: string, span: (first: number, last: number) => [number, number]][] = [
  // After a number without a sign, `--` is a dash and no minus.
  [`(${MINUS}${DIGITS}) ?(?:${MINUS}|${TO}) ?(${NUMBER})`, (first, last) => [first, last]],
  [`(\\+?${DIGITS}) ?(?:${MINUS}{1,2}|${TO}) ?(\\+?${DIGITS})`, (first, last) => [first, last]],
  [`(${NUMBER}) (?:or|and) ${LESS}`, (last) => [-Infinity, last]],
  [`(?:≤|<=|up to) ?(${NUMBER})`, (last) => [-Infinity, last]],
  [`(?:<|less than|under|below) ?(${NUMBER})`, (above) => [-Infinity, above - 1]],
  [`(${NUMBER})(?:\\+| (?:or|and) ${MORE})`, (first) => [first, Infinity]],
  [`(?:≥|>=|at least) ?(${NUMBER})`, (first) => [first, Infinity]],
  [`(?:>|more than|over|above) ?(${NUMBER})`, (below) => [below + 1, Infinity]],
  [`(${NUMBER})`, (only) => [only, only]],
]
const READERS = FORMS.map(([pattern, span]) => ({ whole: new RegExp(`^${pattern}$`, 'i'), span }))

const ONE = `(?:${FORMS.map(([pattern]) => pattern.replace(/\((?!\?)/g, '(?:')).join('|')})`
// The comma of `1,000` parts nothing.
const BETWEEN = String.raw`(?:,(?!0\d\d) ?(?:or )?| or | ?& ?| and )(?=${NUMBER})`

/** A pattern for one span or a list of them, with no groups. */
export const SPANS = `${ONE}(?:${BETWEEN}${ONE}){0,99}`
const SPLIT = new RegExp(BETWEEN, 'i')

/** `00` is the last face of percentile dice. */
function readNumber(text = ''): number {
  if (/^00+$/.test(text)) return 10 ** text.length
  return Number(text.replace(/^[^+\d]/, '-')) + 0
}

function readSpan(text: string): Span | undefined {
  for (const { whole, span } of READERS) {
    const [, first, last] = whole.exec(text) ?? []
    if (first === undefined) continue
    const [from, to] = span(readNumber(first), readNumber(last))
    // A d10 shows its 10 as 0.
    if (last === '0' && from > 0 && from < 10) return { from, to: 10 }
    // In `00-09`, the same two digits are the first face.
    return { from: Number(first) === 0 && from > to && to < 100 ? 0 : from, to }
  }
  return undefined
}

/** The spans of text that holds nothing else. Neighbours in a list, as in `4,5`, become one. */
export function readSpans(text: string): Span[] | undefined {
  const spans: Span[] = []
  for (const piece of text.trim().replace(/\s+/g, ' ').split(SPLIT)) {
    const [span, last] = [readSpan(piece), spans.at(-1)]
    if (!span) return undefined
    if (last && span.from === last.to + 1 && span.from <= span.to) last.to = span.to
    else if (last && span.to === last.from - 1 && span.from <= span.to) last.from = span.from
    else spans.push(span)
  }
  return spans
}

/**
 * Ends an open span where the dice do. A total beyond a table's first or last row counts as that
 * row, so nothing is lost.
 */
export function closeSpan({ from, to }: Span, { min, max }: { min: number; max: number }): Span {
  return {
    from: from > -Infinity ? from : min > -Infinity ? Math.min(min, to) : to,
    to: to < Infinity ? to : max < Infinity ? Math.max(max, from) : from,
  }
}

/** `4`, `1–3`, `−1 to 1`, `10 or more`. */
export function spanText(from: number, to: number): string {
  if (from < 0 || to < 0 || to === Infinity) return boundsText({ min: from, max: to })
  return from === to ? plain(from) : `${from}–${to}`
}
