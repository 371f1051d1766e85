/** Stat blocks and tables that are set side by side, put one under another. */
import { looksLikeName, type Line } from './lines'

const GAP = /\S(?:\t| {2})\s*\S/
const CELL = /[^\t ](?:[^\t ]| (?=[^\t ]))*/g
const ROLL = /^(\d+)(?: ?[-–—] ?(\d+))?[.:)]?(?:\s|$)/
const DICE = /^\d*d(?:\d+|%)$/i

interface Cell {
  text: string
  /** The tabs before it where the line has any, and otherwise the characters. */
  place: number
}

function splitCells({ typed = '' }: Line): Cell[] {
  if (typed.includes('\t'))
    return typed
      .split('\t')
      .flatMap((text, place) => (text.trim() ? { text: text.trim(), place } : []))
  return [...typed.matchAll(CELL)].map(({ 0: text, index }) => ({ text, place: index }))
}

/** Joins a roll or a die that has a cell to itself to the words after it. */
function withRolls(cells: Cell[]): Cell[] {
  const joined: Cell[] = []
  for (const cell of cells) {
    const last = joined.at(-1)
    const isLone =
      last &&
      (DICE.test(last.text) || /^roll$/i.test(last.text) || ROLL.exec(last.text)?.[0] === last.text)
    if (last && isLone) last.text += `\t${cell.text}`
    else joined.push({ ...cell })
  }
  return joined
}

/** Deals each line's cells to the columns that start nearest to them. */
function dealt(run: readonly Line[], rows: Cell[][], heads: Cell[]): Line[][] {
  const columns = heads.map((): Line[] => [])
  run.forEach((line, row) => {
    const cells = rows[row] ?? []
    cells.forEach(({ text, place }, index) => {
      const gaps = heads.map((head) => Math.abs(head.place - place))
      const column =
        columns[cells.length === heads.length ? index : gaps.indexOf(Math.min(...gaps))]
      column?.push({ ...line, text, typed: undefined, apart: column.length === 0 })
    })
  })
  return columns
}

/** The first and last roll of a column whose rows count up without a gap. */
function rolledSpan(column: readonly Line[]): [number, number] | undefined {
  const rolls = column.flatMap(({ text }) => {
    const [, from, to = from] = ROLL.exec(text) ?? []
    return from ? { from: Number(from), to: Number(to) || 100 } : []
  })
  const [first, last] = [rolls[0], rolls.at(-1)]
  const countsUp = rolls.slice(1).every(({ from }, index) => from - 1 === rolls[index]?.to)
  return first && last && rolls.length > 1 && countsUp ? [first.from, last.to] : undefined
}

/** Tables side by side, or one table that goes on in the next column. */
function unstackTables(run: readonly Line[]): Line[] | undefined {
  const rows = run.map((line) => withRolls(splitCells(line)))
  const heads = rows.find((cells) => cells.length > 1 && cells.every(({ text }) => ROLL.test(text)))
  if (!heads) return undefined
  const columns = dealt(run, rows, heads)
  const spans = columns.map(rolledSpan)
  const lines = columns.map((column, index) => {
    const [span, before] = [spans[index], spans[index - 1]]
    if (!span || !before) return span && column
    if (span[0] !== before[1] + 1) return span[0] <= 2 ? column : undefined
    const firstRow = column.findIndex(({ text }) => ROLL.test(text))
    return column.slice(firstRow).map((line) => ({ ...line, apart: false }))
  })
  return lines.every((column) => column !== undefined) ? lines.flat() : undefined
}

/** A row of names, each with stats under it. */
function unstackBlocks(
  run: readonly Line[],
  isStats: (text: string) => boolean,
): Line[] | undefined {
  const rows = run.map(splitCells)
  const [names = [], under = []] = rows
  const isName = ({ text }: Cell) => looksLikeName({ text, heading: false }) && !isStats(text)
  const fits = names.length > 1 && names.length === under.length && names.every(isName)
  const hasStats = (column: Line[]) => column.slice(1, 3).some(({ text }) => isStats(text))
  const columns = fits ? dealt(run, rows, names) : []
  return fits && columns.every(hasStats) ? columns.flat() : undefined
}

/** A page has room for only so many columns, and a wider row is a spreadsheet's. */
const WIDEST = 400

export function unstacked(lines: Line[], isStats: (text: string) => boolean): Line[] {
  const runs: Line[][] = []
  const hasGap = ({ typed = '' }: Line) => GAP.test(typed)
  if (!lines.some(hasGap)) return lines
  for (const line of lines) {
    const run = runs.at(-1)
    // A run of columns starts at its first line with a gap, and ends at an empty line.
    if (run?.[0] && !line.apart && hasGap(run[0])) run.push(line)
    else runs.push([line])
  }
  return runs.flatMap((run) => {
    const [first] = run
    if (!first || !hasGap(first) || run.some(({ text }) => text.length > WIDEST)) return run
    const stacked = unstackTables(run) ?? unstackBlocks(run, isStats) ?? run
    return stacked.map((line, index) => (index === 0 ? { ...line, apart: first.apart } : line))
  })
}
