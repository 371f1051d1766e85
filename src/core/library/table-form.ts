import type { Campaign } from '../campaign/schema'
import type { Builders, TableUse } from '../definition/builders'
import { withinFrame } from '../dice/budget'
import type { Dice } from '../dice/dice'
import { ofRoll } from '../dice/distribution'
import { bounds, readRoll, rollTotal } from '../dice/notation'
import { choice, dice, number, setters, listRows, text } from '../forms/fields'
import { LIMITS } from '../limits'
import { percent } from '../odds/format'
import { Refusal, catchRefusal } from '../refusal'
import type { RollTable, TableRow } from '../tables/schema'
import { LINK, linkedTables, rowFor } from '../tables/tables'
import { plain, quoted, withCommas, signed } from '../words'
import { replacing, undrafted } from './entries'
import type { BuilderPage, Change, Save } from './form'
import { spanText, tableFaults } from './table-checks'

export function newTable(id: string, name: string, use: string): RollTable {
  const rows = [1, 2, 3, 4, 5, 6].map((face) => ({ from: face, to: face, text: '' }))
  return { id, name, use, dice: 'd6', rows }
}

/** Renames a table, and with it every link that leads there. */
export function renamingTable(id: string, name: string): Change {
  if (/[[\]]/.test(name)) throw new Refusal('A table’s name cannot hold [ or ], which mark a link.')
  return (campaign) => {
    const tables = undrafted(campaign.tables)
    if (
      tables.some((other) => other.id !== id && other.name.toLowerCase() === name.toLowerCase())
    ) {
      throw new Refusal(`There is a table ${quoted(name)} already, and links go by name.`)
    }
    const relinked = (link: string) =>
      linkedTables(link, tables)[0]?.id === id ? `[[${name}]]` : link
    campaign.tables = tables.map((table) => {
      const rows = table.rows.map((row) => ({ ...row, text: row.text.replace(LINK, relinked) }))
      const linked = rows.some((row, index) => row.text !== table.rows[index]?.text)
      if (table.id === id) return { ...table, name, rows }
      return linked ? { ...table, rows } : table
    })
  }
}

/** Looking up more totals × rows than this would hold up typing. */
const MOST_LOOKUPS = 250_000

/** The chance of each row, and under `undefined` that of no row. */
export function rowChances(table: RollTable): Map<TableRow | undefined, number> | undefined {
  const totals = withinFrame((budget) => ofRoll(readRoll(table.dice), budget))
  if (!totals || totals.chances.length * table.rows.length > MOST_LOOKUPS) return undefined
  const chances = new Map<TableRow | undefined, number>()
  totals.chances.forEach((chance, index) => {
    const row = rowFor(table, totals.min + index)
    chances.set(row, (chances.get(row) ?? 0) + chance)
  })
  return chances
}

/** Shares the dice's totals among the rows in order. The first rows take any that are over. */
export function spread({ dice: notation, rows }: RollTable): TableRow[] {
  const { min, max } = bounds(readRoll(notation))
  const totals = max - min + 1
  if (rows.length > totals) {
    throw new Refusal(`${notation} has ${totals} totals, too few for ${rows.length} rows.`)
  }
  const firstTotal = (index: number) =>
    min + index * Math.floor(totals / rows.length) + Math.min(index, totals % rows.length)
  return rows.map((row, index) => ({
    ...row,
    from: firstTotal(index),
    to: firstTotal(index + 1) - 1,
  }))
}

const MOST_ROLLS = 50

/** A line for the roll on a table, and one for each roll that it leads to. */
export function rolled(first: RollTable, tables: readonly RollTable[], roller: Dice): string[] {
  const lines: string[] = []
  const waiting = [first]
  for (let table; (table = waiting.shift());) {
    if (lines.length === MOST_ROLLS) return [...lines, 'It goes on to more tables than fit here.']
    const total = rollTotal(roller, readRoll(table.dice))
    const text = rowFor(table, total)?.text
    lines.push(`${table.name}, ${plain(total)}: ${text ?? 'no row'}`)
    waiting.unshift(...linkedTables(text ?? '', tables))
  }
  return lines
}

export function tableForm(builders: Builders, campaign: Campaign, table: RollTable): BuilderPage {
  const save: Save<RollTable> = (next) => replacing('tables', [table.id], () => next)
  const part = setters(table, save)
  const faults = tableFaults(table, campaign.tables)
  const flagged = new Set(faults.flatMap(({ rows }) => rows))
  const reach = catchRefusal(() => readRoll(table.dice)) ? undefined : bounds(readRoll(table.dice))
  const chances = reach && rowChances(table)

  const use = builders.tableUses.find(({ value }) => value === table.use)
  const readRow = use?.rowReader?.(campaign)
  const rows = listRows(table.rows, part('rows'), (row, saveRow, index) => {
    const cell = setters(row, saveRow)
    const total = { min: -LIMITS.number, span: 1 }
    const notes = [chances && percent(chances.get(row) ?? 0), row.text && readRow?.(row.text)]
    return {
      title: `row ${index + 1}`,
      summary: notes.filter(Boolean).join(' · '),
      flagged: flagged.has(row),
      fields: [
        number('From', row.from, cell('from'), total),
        number('To', row.to, cell('to'), total),
        text('Result', row.text, cell('text'), { span: 7, placeholder: 'What happens' }),
      ],
    }
  })

  const other = {
    value: use ? '' : table.use,
    label: 'Other',
    hint: 'It is rolled by hand, or from another table.',
  }
  const next = table.rows.reduce((high, { to }) => Math.max(high, to + 1), reach?.min ?? 1)
  const addRow = () => part('rows')([...table.rows, { from: next, to: next, text: '' }])
  return {
    sections: [
      {
        title: 'Roll',
        fields: [
          dice('Dice', table.dice, part('dice'), { span: 3 }),
          choice('Used for', table.use, [...builders.tableUses, other], part('use'), { span: 9 }),
        ],
      },
      {
        title: 'Rows',
        hint: 'To roll on another table, write its name in double brackets: [[Supply Drop]].',
        list: { look: 'bare', rows, empty: 'None yet.' },
        actions: [
          { label: 'Add row', run: addRow },
          {
            label: 'Spread evenly',
            hint: 'Share the dice’s totals among the rows, with no gap or overlap',
            run: () => part('rows')(spread(table)),
          },
          {
            label: 'Sort',
            run: () => part('rows')(table.rows.toSorted((a, b) => a.from - b.from)),
          },
        ],
      },
    ],
    figures: [
      {
        figures: [
          ...(reach ? [{ label: 'Rolls', value: spanText(reach.min, reach.max), wide: true }] : []),
          { label: 'Rows', value: withCommas(rows.length), wide: true },
          ...(chances?.has(undefined)
            ? [{ label: 'No row', value: percent(chances.get(undefined) ?? 0), wide: true }]
            : []),
        ],
      },
    ],
    warnings: faults,
    roll: faults.some(({ blocks }) => blocks)
      ? undefined
      : (roller) => rolled(table, campaign.tables, roller),
  }
}

/** Tables of terrain, for a system that reads a row's cover with `read`. */
export function terrainTables(read: (text: string) => { cover: number }): TableUse {
  return {
    value: 'terrain',
    label: 'Terrain',
    hint: 'Rolled for a group’s ground. A row can give its cover, as in “Sandbags, +3 cover”.',
    rowReader: () => (text) =>
      text.includes('[[') ? undefined : `cover ${signed(read(text).cover)}`,
  }
}
