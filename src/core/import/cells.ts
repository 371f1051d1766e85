/** A sheet's stats as the cells of a spreadsheet's row, both ways. */
import type { Values } from '../definition/stats'
import type { Parsed, Term } from '../definition/vocabulary'
import { memoised, oncePer } from '../memo'
import { Refusal } from '../refusal'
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
  const value = plainNumber(cell)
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

/** A row's sheet, with a doubt for each phrase that is kept as a note. A bad value is refused. */
export function withDoubts<Sheet extends Thing>(
  { sheet, problems }: Parsed<Sheet>,
  stated: string[],
) {
  refuseFaults(problems)
  const doubts = problems.map((one) => ({ note: one.text, message: keptAsNote(sheet.name, one) }))
  return { thing: sheet, doubts, stated }
}
