/** Tables as books, wikis and notebooks print them. */
import { quoted } from '../words'
import type { Findings } from './findings'
import { looksLikeName, cleanName, type Line } from './lines'
import { addTable, spanText, type DraftRow, type DraftTable } from './tables'

const SPAN = String.raw`(\d{1,9})(?: ?(?:[-‐‑‒–—−]{1,2}|to|\.\.) ?(\d{1,9})|\+)?`
const ROW = new RegExp(String.raw`^${SPAN}( ?[|\t]\s*|[.:)]\s+|[:)]| [-–—=:] | |$)(.*)$`)
const DICE = String.raw`\d{0,3}d(?:\d{1,7}|%)(?: ?[+-] ?\d{1,7})?`
const DICE_FIRST = new RegExp(String.raw`^(?:roll )?(${DICE})(?:[\s|:,;–—-]+(.*))?$`, 'i')
const DICE_LAST = new RegExp(String.raw`^(.*?) ?[ (:](?:roll )?(${DICE})\)?:?$`, 'i')
const ROLL_COLUMN = /^(?:roll|range|dic?e|#|no\.?) ?(?:[|\t]\s*(.*)|(?:results?|effects?))$/i
const NO_NAME = /^(?:results?|text|entry|effects?|outcomes?|descriptions?)$/i

const withoutBorders = (text: string) => text.replace(/^\|\s*|\s?\|$/g, '').trim()

/** `00` is the last face of percentile dice. */
const readRollNumber = (digits: string) =>
  /^00+$/.test(digits) ? 10 ** digits.length : Number(digits)

export interface Row extends DraftRow {
  /** A mark parts its numbers from its words, so it is no wrapped line. */
  marked: boolean
}

export function readRow({ text, number }: Pick<Line, 'text' | 'number'>): Row | undefined {
  const [, first, last, mark = '', words = ''] = ROW.exec(withoutBorders(text)) ?? []
  if (first === undefined) return undefined
  const to = readRollNumber(last ?? first)
  // In `00-09`, the same two digits are the first face.
  const from = Number(first) === 0 && to < 100 ? 0 : readRollNumber(first)
  const cells = words.split(/[|\t]/).map((cell) => cell.trim())
  return {
    line: number,
    from,
    to,
    text: cells.filter(Boolean).join(' — '),
    marked: /[|\t.:)]/.test(mark),
  }
}

/** `d12 Find`, `Supply Drop (2d6)` or `Roll | Result`. */
export function readHeader(line: string): { dice?: string; name: string } | undefined {
  const text = withoutBorders(line)
  if (text.length > 120) return undefined
  const named = (name = '') => (NO_NAME.test(name) ? '' : cleanName(name.split(/[|\t]/)[0] ?? ''))
  const [, dice, after] = DICE_FIRST.exec(text) ?? []
  if (dice) return { dice, name: named(after) }
  const [, before, late] = DICE_LAST.exec(text) ?? []
  if (late && !/^\d/.test(text)) return { dice: late, name: named(before) }
  const column = ROLL_COLUMN.exec(text)
  return column ? { name: named(column[1]) } : undefined
}

const startsLow = (text: string) => /^\p{Ll}/u.test(text)

/** Whether a line that starts with a number goes on with the row above, as `2 throws each` does. */
function wraps(row: Row, above: DraftRow, following: Row | undefined): boolean {
  if (row.marked) return false
  const expected = above.to + 1
  const followingFits = following?.from === expected
  if (row.from === expected) return followingFits && startsLow(row.text)
  return (startsLow(row.text) && !startsLow(above.text)) || (followingFits && row.from === row.to)
}

/** Finds the tables in some text. Lines that are the rule system's are no part of any. */
class TableFinder {
  private readonly rows: (Row | undefined)[]
  /** For each line, the next row after it. */
  private readonly following: (Row | undefined)[] = []

  constructor(
    private readonly lines: readonly Line[],
    private readonly isStats: (text: string) => boolean,
    private readonly out: Findings,
  ) {
    this.rows = lines.map(readRow)
    for (let index = lines.length - 2; index >= 0; index--) {
      this.following[index] = this.rows[index + 1] ?? this.following[index + 1]
    }
  }

  private header(index: number) {
    const line = this.lines[index]
    const header = line && !this.rows[index] ? readHeader(line.text) : undefined
    return line && header && (!header.name || !this.isStats(line.text)) ? header : undefined
  }

  private isTitle(index: number): boolean {
    const line = this.lines[index]
    if (!line || this.rows[index] || this.header(index)) return false
    return looksLikeName(line) && !this.isStats(line.text)
  }

  /** Whether rows start here: under a header, or counting on by themselves. */
  private opens(index: number): boolean {
    const row = this.rows[index]
    if (!row) return false
    if (this.header(index - 1)) return true
    const next = this.following[index]
    const between = this.lines[index + 1]
    if (!next || !between || next.from <= row.from) return false
    // Numbered stat blocks, and lists of `2 grenades` and `3 rations`, count up too.
    if (!this.rows[index + 1] && this.isStats(between.text)) return false
    return row.marked || row.from <= 1 || row.from < row.to || !startsLow(row.text)
  }

  /** Where the table whose rows start here has its title and header, but not above `floor`. */
  private top(index: number, floor: number): number {
    let top = index
    while (top > floor && index - top < 2 && this.header(top - 1)) top--
    return top > floor && index - top < 2 && this.isTitle(top - 1) ? top - 1 : top
  }

  private endsAt(index: number, line: Line, above: DraftRow, first: DraftRow): boolean {
    const row = this.rows[index]
    if (row) return line.apart && row.from <= first.from && above !== first
    if (line.heading || this.header(index)?.name === '') return true
    const next = this.following[index]
    if (next && next.from > above.to && !this.header(index + 1)) return false
    if (this.header(index) && this.rows[index + 1]) return true
    const under = this.lines[index + 1]
    const names = under && (this.header(index + 1) || this.isStats(under.text))
    const restarts = next && next.from <= first.from && this.rows[index + 1]
    if ((names || restarts) && !startsLow(line.text)) return true
    return line.apart || this.isStats(line.text)
  }

  private readRows(start: number, first: DraftRow): { rows: DraftRow[]; end: number } {
    const rows = [first]
    // Joined at the end, since looking into a string that keeps growing copies it each time.
    const wrapped = new Map<DraftRow, string[]>()
    let index = start + 1
    for (let line; (line = this.lines[index]); index++) {
      const above = rows.at(-1) ?? first
      if (this.endsAt(index, line, above, first)) break
      const row = this.rows[index]
      if (row && (above.text === '' || !wraps(row, above, this.following[index]))) {
        rows.push(row)
        continue
      }
      if (above.text !== '' && /^\d/.test(line.text) && !(row && startsLow(row.text))) {
        const span = spanText(above.from, above.to)
        this.out.doubt(line.number, `${quoted(line.text)} was read as the rest of row ${span}.`)
      }
      if (above.text === '') above.text = line.text
      else if (!wrapped.get(above)?.push(line.text)) wrapped.set(above, [line.text])
    }
    for (const [row, rest] of wrapped) {
      row.text = [row.text, ...rest]
        .join('\n')
        .replace(/(?<=\p{L}-)\n/gu, '')
        .replaceAll('\n', ' ')
    }
    return { rows, end: index }
  }

  /** Adds the tables, and gives the runs of lines between them. */
  take(): Line[][] {
    const rest: Line[][] = []
    let floor = 0
    for (let index = 0; index < this.lines.length; index++) {
      const first = this.rows[index]
      if (!first || !this.opens(index)) continue
      const top = this.top(index, floor)
      const heads = this.lines
        .slice(top, index)
        .map(({ text }) => readHeader(text) ?? { dice: undefined, name: cleanName(text) })
      const { rows, end } = this.readRows(index, first)
      addTable(this.out, {
        line: this.lines[top]?.number ?? null,
        name: heads.find(({ name }) => name)?.name ?? '',
        dice: heads.find(({ dice }) => dice)?.dice,
        rows,
      })
      rest.push(this.lines.slice(floor, top))
      floor = end
      index = end - 1
    }
    return [...rest, this.lines.slice(floor)].filter((run) => run.length > 0)
  }
}

export function takeTables(
  lines: readonly Line[],
  isStats: (text: string) => boolean,
  out: Findings,
): Line[][] {
  return new TableFinder(lines, isStats, out).take()
}

/** A plain list, one entry a line. Its first line is a title only where it is set off as one. */
export function readPlainList(lines: readonly Line[]): DraftTable | undefined {
  const [first, second, third] = lines
  if (!first || !second) return undefined
  const dice = (line: Line) =>
    /^1?d/i.test(readHeader(line.text)?.dice ?? '') ? readHeader(line.text) : undefined
  const header = readHeader(first.text)
  const titled =
    first.heading ||
    first.text.endsWith(':') ||
    (second.bullet && !first.bullet) ||
    (second.apart && third?.apart === false) ||
    dice(second)?.name === ''
  const under = titled && !header ? dice(second) : undefined
  const entries = lines.slice(under ? 2 : header || titled ? 1 : 0)
  return {
    line: first.number,
    name: header?.name ?? (titled ? cleanName(first.text) : ''),
    dice: (header ?? under)?.dice,
    rows: entries.map(({ text, number }, index) => ({
      line: number,
      from: index + 1,
      to: index + 1,
      text,
    })),
  }
}
