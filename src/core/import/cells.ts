/** A sheet's stats as the cells of a spreadsheet's row, both ways. */
import type { Values } from '../definition/stats'
import type { Reading, Term } from '../definition/vocabulary'
import { Refusal } from '../refusal'
import { keptAsNote, refuseFaults } from '../text/problems'
import { filled, readValues } from '../text/values'
import { quoted } from '../words'
import { narrowed, plainNumber } from './cell-text'
import type { Thing } from './findings'

/** The cells that are filled, by their column's name. */
export type Cells = ReadonlyMap<string, string>

function cellText({ kind, name }: Term, cell: string): string {
  if (kind === 'text') return cell
  // A list reads its own commas.
  if (kind === 'numbers') return narrowed(cell)
  const value = plainNumber(narrowed(cell))
  if (!/[,;|\n]/.test(value)) return value
  throw new Refusal(`Its ${name} cannot be ${quoted(cell)}: that takes one whole value.`)
}

export function readCells(stats: readonly Term[], cells: Cells): Values {
  const values: Values = {}
  for (const stat of stats) {
    const cell = cells.get(stat.name)
    if (cell) Object.assign(values, readValues(stat, cellText(stat, cell)))
  }
  return values
}

export function writeCells(stats: readonly Term[], sheet: object): Record<string, string> {
  return Object.fromEntries(filled(stats, sheet).map(({ label, value }) => [label, value]))
}

/** A row's sheet, with a doubt for each phrase that is kept as a note. A bad value is refused. */
export function withDoubts<Sheet extends Thing>({ sheet, problems }: Reading<Sheet>) {
  refuseFaults(problems)
  const doubts = problems.map((one) => ({ note: one.text, message: keptAsNote(sheet.name, one) }))
  return { thing: sheet, doubts }
}
