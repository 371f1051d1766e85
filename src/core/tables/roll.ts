/** Rolling a table outside the rules of a fight. */
import type { Dice } from '../dice/dice'
import { readRoll, rollTotal } from '../dice/notation'
import { plain, signed } from '../words'
import { rollResult } from './result-dice'
import type { RollTable } from './schema'
import { linkFinder, modified, rowFor } from './tables'

export interface TableLine {
  /** `Patrols, 7: 5 guards`. */
  text: string
  /** The modifier and the result's own dice, where there were any. */
  working: string
}

const MOST_ROLLS = 50

/** A line for the roll on a table, and one for each roll that it leads to. Only the first is modified. */
export function rollOnTable(
  first: RollTable,
  tables: readonly RollTable[],
  dice: Dice,
  modifier = 0,
): TableLine[] {
  const linksIn = linkFinder(tables)
  const lines: TableLine[] = []
  const waiting = [first]
  for (let table; (table = waiting.shift()); modifier = 0) {
    if (lines.length === MOST_ROLLS)
      return [...lines, { text: 'It goes on to more tables than fit here.', working: '' }]
    const roll = rollTotal(dice, readRoll(table.dice))
    const total = modified(table, roll, modifier)
    const written = rowFor(table, total)?.text ?? 'no row'
    const { text, working } = rollResult(written, dice)
    if (modifier !== 0) working.unshift(`${table.dice} rolls ${plain(roll)}, ${signed(modifier)}`)
    lines.push({ text: `${table.name}, ${plain(total)}: ${text}`, working: working.join(' · ') })
    waiting.unshift(...linksIn(written))
  }
  return lines
}
