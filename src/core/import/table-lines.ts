/** What one line of a pasted table can be: a row, or the header above the rows. */
import { diceLength } from '../dice/tokens'
import { readSpans, SPANS, type Span } from '../tables/spans'
import { cleanName, type Line } from './lines'
import type { DraftRow } from './tables'

/** Between a row's numbers and its words. A capital letter needs nothing before it. */
const MARK = String.raw` ?[|\t]|[.:)](?:\s+|$)|[:)]|\.(?=\p{L})| ?[-–—=:](?: |$)| |$|(?=\p{L}{2})`
const ROW = new RegExp(String.raw`^(${SPANS})(${MARK})(.*)$`, 'iu')
const ROLL_HEADING = /^(?:rolls?|range|dic?e|dice roll|die roll|roll result|total|#|no\.?)$/i
const NO_NAME = /^(?:results?|text|entry|effects?|outcomes?|descriptions?)$/i
const LONGEST_HEADING = 120

const withoutBorders = (text: string) => text.replace(/^\|\s*|\s?\|$/g, '').trim()

/** The cells of a line with tabs or pipes. Markdown writes a pipe within a cell as `\|`. */
export const cellsIn = (text: string) =>
  text
    .replace(/^\||(?<!\\)\|$/g, '')
    .split(/\t|(?<!\\)\|/)
    .map((cell) => cell.replaceAll('\\|', '|').trim())

/** `from` and `to` are the ends of all its spans, and tabs part the cells of its text. */
export interface Row extends DraftRow, Span {
  /** What parts its numbers from its words, without spaces. With a mark, it is no wrapped line. */
  mark: string
  /** It starts with a sign, as a stat such as `+2 cover` does too. */
  signed: boolean
}

export function readRow({ text, number }: Pick<Line, 'text' | 'number'>): Row | undefined {
  const bare = withoutBorders(text)
  const [, numbers, mark = '', words = ''] = ROW.exec(bare) ?? []
  const spans = numbers === undefined ? undefined : readSpans(numbers)
  if (!spans || (mark === '' && /^\p{L}/u.test(words) && !/^\p{Lu}\p{Ll}/u.test(words)))
    return undefined
  return {
    line: number,
    spans,
    from: Math.min(...spans.map(({ from }) => from)),
    to: Math.max(...spans.map(({ to }) => to)),
    text: cellsIn(` ${words}`).join('\t').trimEnd(),
    mark: mark.replaceAll(' ', ''),
    signed: /^[^\p{L}\d<>≤≥]/u.test(bare),
  }
}

/** Among rows such as `5 - Fog`, the row `6 - 10 credits` is no range. */
export function readRows(lines: readonly Line[]): (Row | undefined)[] {
  const rows = lines.map(readRow)
  const isDashed = (row?: Row) => row !== undefined && /[-–—]/.test(row.mark)
  function reread(index: number, neighbour: number) {
    const line = lines[index]
    if (!line || rows[index]?.mark !== '' || !isDashed(rows[neighbour])) return
    const text = line.text.replace(/^(\P{L}{1,40}?) [-–—] (?=\d)/u, '$1\t')
    const row = text === line.text ? undefined : readRow({ ...line, text })
    if (row) rows[index] = { ...row, mark: '-' }
  }
  // `6- Miss` is 6 or less, unless the next row has such a dash too.
  for (const [index, line] of lines.entries()) {
    const text = line.text.replace(/^(\d+)[-–−](?=[\s:|])/, '$1 or less')
    const next = rows[index + 1]
    if (text !== line.text && next && !isDashed(next)) rows[index] = readRow({ ...line, text })
  }
  for (let index = 1; index < rows.length; index++) reread(index, index - 1)
  for (let index = rows.length - 2; index >= 0; index--) reread(index, index + 1)
  return rows
}

export interface Header {
  dice?: string | undefined
  /** Words that are added to the dice, as in `2d6 + Morale`. */
  added?: string | undefined
  name: string
  /** Those of the columns after the roll's. */
  headings?: string[] | undefined
}

/** A heading as a table's name, unless it is one that any table could have. */
export const named = (name = '') =>
  NO_NAME.test(name) || ROLL_HEADING.test(name) ? '' : cleanName(name)

/** `d12 Find`, `Roll 2d6 + Morale`, `dice: 1d8`, or `Supply Drop (2d6)`. */
function readDiceHeading(cell: string): Header | undefined {
  const text = cell.replace(/^(?:roll(?: an?)?|dice)(?:: ?| )(?!\()/i, '')
  const length = diceLength(text, 0)
  const [, added, name] =
    /^(?: ?(\+ ?\p{L}+))?(?:[\s:,;–—-]+(.*))?$/u.exec(text.slice(length)) ?? []
  if (length > 0 && (length === text.length || added || name !== undefined))
    return { dice: text.slice(0, length), added, name: named(name) }
  if (/^\d/.test(cell)) return undefined
  const [ending = '', words] = /(?: ?(\+ ?(?!d[\d%f])\p{L}+))?\)?:?$/iu.exec(cell) ?? []
  const trimmed = cell.slice(0, cell.length - ending.length)
  for (const { index } of trimmed.matchAll(/[ (:](?=[\dd])/gi)) {
    if (index + 1 + diceLength(trimmed, index + 1) < trimmed.length) continue
    const before = trimmed.slice(0, index).replace(/[ (:,–—-]*(?:\broll(?: an?)?)?[ :]*$/i, '')
    return { dice: trimmed.slice(index + 1), added: words, name: named(before) }
  }
  return undefined
}

/** The heading of a column of rolls: its dice, or a word such as Roll. */
export function readRollHeading(written: string): Header | undefined {
  if (written.length > LONGEST_HEADING) return undefined
  const cell = written.replaceAll('`', '').trim()
  if (ROLL_HEADING.test(cell)) return { name: '' }
  return /[dwкд][\d%]|df/i.test(cell) ? readDiceHeading(cell) : undefined
}

/** `d12 Find`, `Supply Drop (2d6)`, `Roll Result` or `d4 | Vehicle | Cargo`. */
export function readHeader(line: string): Header | undefined {
  const [first = '', ...headings] = cellsIn(line)
  const header = readRollHeading(first)
  if (header && headings.length > 0)
    return { ...header, name: header.name || named(headings[0]), headings }
  if (header?.dice) return header
  const [, roll = '', result = ''] = /^(\S+) (\S+)$/.exec(line) ?? []
  return ROLL_HEADING.test(roll) && NO_NAME.test(result) ? { name: '' } : undefined
}

const MOST_COLUMNS = 8

/**
 * A web page's table may paste with each cell on a line of its own. This puts the cells of its
 * header back on one line, and those of its rows too where it has several columns.
 */
export function joinCellLines(lines: readonly Line[]): readonly Line[] {
  const numbersAt = (index: number) => {
    const text = lines[index]?.text ?? ''
    return text.length < LONGEST_HEADING ? readSpans(text) : undefined
  }
  const joined: Line[] = []
  let index = 0
  function take(count: number) {
    const cells = lines.slice(index, (index += count))
    const [first] = cells
    if (first)
      joined.push(
        count === 1 ? first : { ...first, text: cells.map(({ text }) => text).join('\t') },
      )
  }
  /** How many cells the header has, going by where the first row starts and the second follows it. */
  function widthAt(start: number): number {
    const text = lines[start]?.text ?? ''
    if (/[|\t]/.test(text) || readRollHeading(text)?.name !== '') return 1
    if (NO_NAME.test(lines[start + 1]?.text ?? '') && numbersAt(start + 2)) return 2
    for (let width = 1; width <= MOST_COLUMNS; width++) {
      const last = numbersAt(start + width)?.at(-1)
      if (!last) continue
      const next = numbersAt(start + 2 * width)?.[0]
      return next && (next.from === last.to + 1 || last.from < last.to) ? width : 1
    }
    return 1
  }

  while (index < lines.length) {
    const width = widthAt(index)
    take(width)
    while (width > 2 && numbersAt(index)) take(width)
  }
  return joined
}
