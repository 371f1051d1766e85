import { readRoll } from '../../dice/notation'
import type { RollTable } from '../../tables/schema'
import { signed } from '../../words'
import { askRoll } from './flows'
import type { Ask, Flow } from './view'

/** Asks for a roll on a table. A number with a sign is its modifier, and the roll is asked for again. */
export function askTableRoll<C>(
  table: RollTable,
  next: (total: number | undefined, modifier: number | undefined) => Flow<C>,
  modifier = 0,
): Ask<C> {
  const onward = (total: number | undefined) => next(total, modifier || undefined)
  const ask = askRoll(table.name, readRoll(table.dice), onward, { added: modifier })
  return {
    ...ask,
    prompt: modifier === 0 ? `${ask.prompt}, ± to modify` : ask.prompt,
    modifier: {
      kind: 'ask',
      prompt: `${table.name}: modifier`,
      signed: true,
      preview: (value) => `${signed(value)} to the roll, which comes next`,
      next: (value) => askTableRoll(table, next, value),
    },
  }
}
