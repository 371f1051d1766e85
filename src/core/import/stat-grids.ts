/** Stats whose names stand above their values, as a book's or a web page's table pastes. */
import type { Vocabulary } from '../definition/vocabulary'
import { lexicon } from '../text/lexicon'
import { nearWord, strayStats } from '../text/slips'
import { isNameHeading } from './headings'
import type { Line } from './lines'

const LONGEST = { row: 2_000, cell: 30 }
const MOST_LABELS = 30
const CELL_MARKS = ['|', '\t', ';', ',', ' ']
const AMOUNT = /^[+-]?d?\d[^\s,;|]*$/i

type Words = readonly Vocabulary[]

/** A stat's name, spelt right or nearly so. */
const isLabel = (words: Words, text = '') =>
  text.length < LONGEST.cell &&
  !/[\d,;]/.test(text) &&
  words.some((one) => lexicon(one).isLabel(nearWord(one, text, true) ?? text))

/** Labels and their values as a stat line, if most of them fit. */
function paired(words: Words, labels: string[], values: string[]): string | undefined {
  const pairs = labels.flatMap((label, index) => {
    const value = values[index] ?? ''
    const text = `${label.replace(/:$/, '')}: ${value}`
    const fits = (one: Vocabulary) =>
      lexicon(one).meaning(text)?.values ?? (AMOUNT.test(value) && strayStats(one, text)[0])
    return /^[-–—]?$/.test(value) ? [] : { text, fits: words.some(fits) }
  })
  const mostFit = pairs.filter(({ fits }) => fits).length * 2 > pairs.length
  return mostFit ? pairs.map(({ text }) => text).join(', ') : undefined
}

function splitRow(row: string, mark: string): string[] {
  const bare = row.replace(/^ *\|?|\|? *$/g, '')
  const cells = bare.split(mark === '\t' ? / *\t *| {2,}/ : mark)
  return cells.map((cell) => cell.replace(/["*]/g, '').trim())
}

/** A row of stats' names over a row of their values, as one stat line. */
function gridLine(words: Words, head = '', row = ''): string | undefined {
  if (/\d/.test(head) || !/\d/.test(row) || head.length + row.length > LONGEST.row) return undefined
  for (const mark of CELL_MARKS) {
    const labels = splitRow(head, mark)
    const known = labels.length > 1 ? labels.filter((label) => isLabel(words, label)) : []
    if (known.length * 2 <= labels.length || labels.some(isNameHeading)) continue
    const values = splitRow(row, mark)
    // The tabs at the end of a row may have been trimmed.
    const fits =
      mark === '\t'
        ? values.length > 1 && values.length <= labels.length
        : values.length === labels.length
    const line = fits && paired(words, labels, values)
    if (line) return line
  }
  return undefined
}

/** Whether there is a name over a grid, or over a label and its value. Neither is a spreadsheet. */
export function hasGrid(top: readonly string[], words: Words): boolean {
  const isGrid = (head: number, row: number) => gridLine(words, top[head], top[row])
  const isPair = (head: number) => isLabel(words, top[head]) && AMOUNT.test(top[head + 1] ?? '')
  return [1, 2, 3].some(
    (head) => isPair(head) || (isGrid(head, head + 1) && !isGrid(head, head + 2)),
  )
}

/** The grid that starts at a line, and how many lines it takes. A web page gives each cell a line. */
export function findGrid(words: Words, lines: readonly Line[], first: number) {
  const line = gridLine(words, lines[first]?.typed, lines[first + 1]?.typed)
  if (line) return { line, length: 2 }
  const text = (index: number) => lines[first + index]?.text ?? ''
  const labels: string[] = []
  while (labels.length < MOST_LABELS && isLabel(words, text(labels.length)))
    labels.push(text(labels.length))
  const values = labels.map((_, index) => text(labels.length + index))
  // `20 HP` under `Armor` is no value of Armor's.
  const areValues = values.every((value) => value.length < LONGEST.cell && !/\d \p{L}/u.test(value))
  const cells = areValues && paired(words, labels, values)
  return cells ? { line: cells, length: 2 * labels.length } : undefined
}
