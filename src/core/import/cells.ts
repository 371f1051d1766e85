/** A sheet's stats as the cells of a spreadsheet's row, both ways. */
import { dequal } from 'dequal/lite'
import type { Values } from '../definition/stats'
import type { Term } from '../definition/vocabulary'
import { memoised, oncePer } from '../memo'
import { Refusal } from '../refusal'
import { parseStatLine, type Grammar } from '../text/grammar'
import { keptAsNote, refuseFaults } from '../text/problems'
import { filled, readValues } from '../text/values'
import { quoted } from '../words'
import { plainNumber } from './cell-text'
import type { Thing } from './findings'

/** The cells that are filled, by their column's name. */
export type Cells = ReadonlyMap<string, string>

function cellText({ kind, name }: Term, cell: string): string {
  // A list reads its own commas.
  if (kind === 'text' || kind === 'numbers') return cell
  if (kind === 'number' && /^(?:none|nil)$/i.test(cell)) return '0'
  // A cell may say its heading again, as in `30 hp`.
  const hasUnit = kind === 'number' && cell.toLowerCase().endsWith(` ${name.toLowerCase()}`)
  const value = plainNumber(hasUnit ? cell.slice(0, -name.length).trim() : cell)
  if (!/[,;|\n]/.test(value)) return value
  throw new Refusal(`Its ${name} cannot be ${quoted(cell)}: that takes one whole value.`)
}

/** A column says the same few things over and over, such as `d8`. */
const cellReader = oncePer((stat: Term) =>
  memoised((cell) => readValues(stat, cellText(stat, cell))),
)

export function readCells(stats: readonly Term[], cells: Cells): Values {
  const values: Values = {}
  for (const stat of stats) {
    const cell = cells.get(stat.name)
    if (!cell) continue
    const given = cellReader(stat)(cell)
    // Dodge and Dodge die can both give the die.
    if ((values[stat.key] ?? given[stat.key]) !== given[stat.key])
      throw new Refusal(`Its ${stat.name} is ${quoted(cell)}, but another cell says otherwise.`)
    Object.assign(values, given)
  }
  return values
}

export function writeCells(stats: readonly Term[], sheet: object): Record<string, string> {
  const cells: Record<string, string> = {}
  for (const { label, value } of filled(stats, sheet)) cells[label] = value
  return cells
}

/** Many rows carry the same things. Their sheets then share parts, which are never changed in place. */
const listReader = oncePer(({ vocabulary }: Grammar<unknown>) =>
  memoised((text) => parseStatLine(vocabulary, text, '')),
)

/** Each line of a cell under a heading, as a stat block would have it. */
export const headed = (heading: string, cell: string | undefined) =>
  cell?.replace(/^/gm, `${heading}: `) ?? ''

/**
 * A row's sheet, from the `text` of its lists and the values that are `given` in its other cells.
 * A phrase that is kept as a note is a doubt, and a bad value is refused.
 */
export function readRow<Sheet extends Thing>(
  grammar: Grammar<Sheet>,
  name: string,
  text: string,
  given: Values,
) {
  const line = listReader(grammar)(text)
  for (const [key, { text }] of Object.entries(line.whole.phrases)) {
    if (key in given && !dequal(given[key], line.whole.values[key]))
      throw new Refusal(`It has ${quoted(text)}, but another cell says otherwise.`)
  }
  const values = Object.assign({}, given, line.whole.values)
  const whole = { ...line.whole, name: line.whole.name || name, values }
  const { sheet, problems, stated = ['thing'] } = grammar.build({ ...line, whole })
  refuseFaults(problems)
  const doubts = problems.map((one) => ({ note: one.text, message: keptAsNote(sheet.name, one) }))
  return { thing: sheet, doubts, stated }
}
