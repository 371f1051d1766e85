/** Tables as books, wikis and notebooks print them. */
import { at } from '../lookup'
import { quoted } from '../words'
import type { Findings } from './findings'
import type { BlockFormat } from './line-kinds'
import { looksLikeName, cleanName, type Line } from './lines'
import { isTableHeader, needsColumns, readGridTable } from './table-grid'
import { unfolded } from './table-halves'
import { cellsIn, joinCellLines, readHeader, readRows, type Header, type Row } from './table-lines'
import { addTable, spanText } from './tables'

/** A notes app names a table by a line such as `^weather` under it. */
const ANCHOR = /^\^[\w-]+$/

/** A scan may give the letters O and l for digits. */
const LIKE_A_NUMBER = /^[-−+]?(?:[Ol]*\d|[Ol]+$)/

/** In lines. */
const LONGEST_INTRODUCTION = 3

/** A notes app's button that rolls a table, such as `dice: [[Loot#^finds]]`, is no title. */
const canName = (line: Line) => looksLikeName(line) && !line.text.startsWith('`')

const startsLow = (text: string) => /^\p{Ll}/u.test(text)

/** Whether a line that starts with a number goes on with the row above, as `2 throws each` does. */
function wraps(row: Row, above: Row, following: Row | undefined): boolean {
  if (row.mark || row.text === above.text || row.text === following?.text) return false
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
  /** Every row is someone's stat line, so only dice above them make a table of them. */
  private readonly numbersPeople: boolean

  constructor(
    private readonly lines: readonly Line[],
    private readonly isStats: (text: string) => boolean,
    isSomeone: (text: string) => boolean,
    private readonly out: Findings,
  ) {
    this.rows = readRows(lines)
    this.numbersPeople = this.rows.every(
      (row) => !row || (row.from === row.to && isSomeone(row.text)),
    )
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
    return canName(line) && !this.isStats(line.text)
  }

  /** Whether rows start here: under a header, or counting on by themselves. */
  private opens(index: number): boolean {
    const row = this.rows[index]
    if (!row) return false
    if (this.header(index - 1)) return true
    if (this.numbersPeople) return false
    const next = this.following[index]
    const between = this.lines[index + 1]
    if (!next || !between || (next.from <= row.from && row.text)) return false
    // Numbered stat blocks, and lists of `2 grenades` and `3 rations`, count up too.
    if (!this.rows[index + 1] && this.isStats(between.text)) return false
    const isNext = this.rows[index + 1] && next.from === row.to + 1
    if (!row.mark && !isNext && this.isStats(at(this.lines, index).text)) return false
    // So do the values of stats, which may have a sign or stand under their labels.
    if (row.signed || (row.text === '' && row.from === row.to)) return this.countsOn(row, index)
    return row.mark !== '' || row.from <= 1 || row.from < row.to || !startsLow(row.text)
  }

  /** Whether a row is followed by the next in number, past any words of its own that start with one. */
  private countsOn(row: Row, index: number): boolean {
    return [index, index + 1].some((place) => this.following[place]?.from === row.to + 1)
  }

  /** Where the table whose rows start here has its title and header, but not above `floor`. */
  private top(index: number, floor: number): number {
    // A sentence, or a first row that cannot be read, may part the rows from their header.
    const skipped = [0, 1, 2].find(
      (count) => index - count > floor && this.header(index - count - 1),
    )
    const start = index - (skipped ?? 0)
    let top = start
    while (top > floor && start - top < 2 && this.header(top - 1)) top--
    // The last line of the paragraph above is no title.
    const endsOther =
      this.lines[top]?.apart && !this.lines[top - 1]?.apart && !this.lines[top - 1]?.heading
    const isTitled = top > floor && start - top < 2 && !endsOther && this.isTitle(top - 1)
    return isTitled ? top - 1 : this.pastIntroduction(top, floor)
  }

  /** In notes, a few sentences may part a table from the heading that names it. */
  private pastIntroduction(top: number, floor: number): number {
    const first = at(this.lines, top)
    const isNamed = this.header(top)?.name && !first.text.includes('|') && looksLikeName(first)
    if (first.heading || isNamed) return top
    for (let index = top - 1; index >= Math.max(floor, top - LONGEST_INTRODUCTION - 1); index--) {
      const line = at(this.lines, index)
      if (this.isStats(line.text)) break
      if (line.heading) return index
      if (canName(line)) break
    }
    return top
  }

  private endsAt(index: number, line: Line, above: Row, first: Row): boolean {
    const row = this.rows[index]
    if (row) return line.apart && row.from <= first.from && above !== first
    if (line.heading || ANCHOR.test(line.text) || this.header(index)?.name === '') return true
    const next = this.following[index]
    if (next && next.from > above.to && !this.header(index + 1)) return false
    if (this.header(index) && this.rows[index + 1]) return true
    const under = this.lines[index + 1]
    const names = under && (this.header(index + 1) || this.isStats(under.text))
    const restarts = next && next.from <= first.from && this.rows[index + 1]
    if ((names || restarts) && !startsLow(line.text)) return true
    return line.apart || this.isStats(line.text)
  }

  /** Whether this line holds the words of a roll that stands alone on the line above. */
  private wordsFor(above: Row, index: number): boolean {
    const row = this.rows[index]
    if (above.text !== '' || this.lines[index]?.heading) return false
    return !row || (row.text !== '' && !row.mark && (this.rows[index + 1]?.text ?? '') === '')
  }

  private takeRows(start: number, first: Row): { rows: Row[]; end: number } {
    const rows = [first]
    // Joined at the end, since looking into a string that keeps growing copies it each time.
    const wrapped = new Map<Row, string[]>()
    let index = start + 1
    for (let line; (line = this.lines[index]); index++) {
      const above = rows.at(-1) ?? first
      if (this.wordsFor(above, index)) {
        above.text = line.text
        continue
      }
      if (this.endsAt(index, line, above, first)) break
      const row = this.rows[index]
      if (row && (above.text === '' || !wraps(row, above, this.following[index]))) {
        rows.push(row)
        continue
      }
      const isPlainWrap = row && row.from === row.to && startsLow(row.text)
      const mayBeNote = !this.countsOn(above, index) && /^\p{Lu}.*\.$/u.test(line.text)
      if (mayBeNote || ((row || LIKE_A_NUMBER.test(line.text)) && !isPlainWrap)) {
        const span = spanText(above.from, above.to)
        this.out.doubt(line.number, `${quoted(line.text)} was read as the rest of row ${span}.`)
      }
      if (!wrapped.get(above)?.push(line.text)) wrapped.set(above, [line.text])
    }
    for (const [row, rest] of wrapped) {
      row.text = [row.text, ...rest]
        .join('\n')
        .replace(/(?<=\p{L}-)\n/gu, '')
        .replaceAll('\n', ' ')
    }
    return { rows, end: index }
  }

  /** What the lines above a table say of it. The first to give a name or dice wins. */
  private heading(top: number, end: number): Header {
    let said: Header = { name: '' }
    for (const [place, line] of this.lines.slice(top, end).entries()) {
      const header = readHeader(line.text)
      const isTitle = place === 0 || (!said.name && !/\d/.test(line.text) && canName(line))
      if (header) {
        const { dice, added } = said.dice ? said : header
        // `Roll 2d6 when you search a body.` gives the dice, but no name.
        const isSentence = /^roll .*\.$/i.test(line.text) && startsLow(header.name)
        if (isSentence)
          this.out.doubt(line.number, `Only the dice are kept of ${quoted(line.text)}`)
        said = { ...header, dice, added, name: said.name || (isSentence ? '' : header.name) }
      } else if (isTitle) said.name = cleanName(line.text)
      else
        this.out.skip(line.number, `${quoted(line.text)} was left out: it is no row of the table.`)
    }
    return said
  }

  /** Adds a table whose rows start here, and gives the lines that it covers. */
  private takeProse(index: number, floor: number): [top: number, end: number] | undefined {
    const first = this.rows[index]
    if (!first || !this.opens(index)) return undefined
    const top = this.top(index, floor)
    const { rows, end } = this.takeRows(index, first)
    const table = { line: this.lines[top]?.number ?? null, ...this.heading(top, index), rows }
    addTable(this.out, unfolded(table) ?? table)
    return [top, end]
  }

  /** The same for headings over rows that never wrap: those with borders, or that go by column. */
  private takeGrid(index: number, floor: number): [top: number, end: number] | undefined {
    const header = this.lines[index]
    if (!header || !/[|\t]/.test(header.text) || this.rows[index]) return undefined
    const cells = cellsIn(header.text)
    const bordered = header.text.startsWith('|')
    if (!isTableHeader(cells, true) || !(bordered || needsColumns(cells))) return undefined
    const body = []
    let end = index + 1
    for (let line; (line = this.lines[end]) && /[|\t]/.test(line.text);) {
      if (body.length > 0 && line.apart && isTableHeader(cellsIn(line.text), true)) break
      // A `<br>` within a cell has made several lines of one.
      const pieces = [line.text]
      while (this.lines[++end]?.number === line.number && bordered)
        pieces.push(at(this.lines, end).text)
      body.push({ line: line.number, cells: cellsIn(pieces.join(' ')) })
    }
    if (body.length === 0) return undefined
    const isTitled = index > floor && this.isTitle(index - 1)
    const start = index > floor && this.header(index - 1) ? index - 1 : index
    const top = isTitled ? index - 1 : this.pastIntroduction(start, floor)
    readGridTable(this.heading(top, index), { line: header.number, cells }, body, this.out)
    return [top, end]
  }

  /** Adds the tables, and gives the runs of lines between them. */
  take(): Line[][] {
    const rest: Line[][] = []
    let floor = 0
    for (let index = 0; index < this.lines.length; index++) {
      const covered = this.takeGrid(index, floor) ?? this.takeProse(index, floor)
      if (!covered) continue
      const [top, end] = covered
      rest.push(this.lines.slice(floor, top))
      floor = ANCHOR.test(this.lines[end]?.text ?? '') ? end + 1 : end
      index = floor - 1
    }
    return [...rest, this.lines.slice(floor)].filter((run) => run.length > 0)
  }
}

export function takeTables(
  lines: readonly Line[],
  { isStats, isSomeone }: BlockFormat,
  out: Findings,
): Line[][] {
  return new TableFinder(joinCellLines(lines), isStats, isSomeone, out).take()
}
