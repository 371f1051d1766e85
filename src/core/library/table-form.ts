import type { Campaign } from '../campaign/schema'
import type { Builders, TableUse } from '../definition/builders'
import { withinFrame } from '../dice/budget'
import { ofRoll } from '../dice/distribution'
import { bounds, boundsText, readRoll } from '../dice/notation'
import { choice, dice, onOff, setters, listRows, text } from '../forms/fields'
import { percent } from '../odds/format'
import { Refusal, reply } from '../refusal'
import { asFound } from '../remember'
import { countDice } from '../tables/result-dice'
import { rollOnTable } from '../tables/roll'
import type { RollTable, TableRow } from '../tables/schema'
import { LINK, linkedTables, rowFor } from '../tables/tables'
import { listed, quoted, withCommas, signed } from '../words'
import { replacing } from './entries'
import type { BuilderPage, Change, Save } from './form'
import { tableFaults } from './table-checks'
import { byWeight, rowFields, withColumns } from './table-rows'

export function newTable(id: string, name: string, use: string): RollTable {
  const rows = [1, 2, 3, 4, 5, 6].map((face) => ({ from: face, to: face, text: '' }))
  return { id, name, use, dice: 'd6', rows }
}

/** Renames a table, and with it every link that leads there. */
export function renamingTable(id: string, name: string): Change {
  if (/[[\]]/.test(name)) throw new Refusal('A table’s name cannot hold [ or ], which mark a link.')
  return (campaign) => {
    const tables = asFound(campaign.tables)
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
    if (chance === 0) return
    const row = rowFor(table, totals.min + index)
    chances.set(row, (chances.get(row) ?? 0) + chance)
  })
  return chances
}

/** Shares the dice's totals among the rows in order. The first rows take any that are over. */
export function spread({ dice: notation, rows }: RollTable): TableRow[] {
  const roll = readRoll(notation)
  const { min, max } = bounds(roll)
  if (max - min === Infinity) throw new Refusal(`${notation} has no end, so type the rows’ totals.`)
  // A d66 or `d10x10` leaves totals out, which must not count towards a row's share.
  const possible = roll.terms && withinFrame((budget) => ofRoll(roll, budget))
  const made =
    possible &&
    [...possible.chances].flatMap((chance, index) => (chance > 0 ? possible.min + index : []))
  const total = (place: number) => made?.[place] ?? min + place
  const totals = made?.length ?? max - min + 1
  if (rows.length > totals) {
    throw new Refusal(`${notation} has ${totals} totals, too few for ${rows.length} rows.`)
  }
  const firstPlace = (index: number) =>
    index * Math.floor(totals / rows.length) + Math.min(index, totals % rows.length)
  return rows.map((row, index) => ({
    ...row,
    from: total(firstPlace(index)),
    to: total(firstPlace(index + 1) - 1),
  }))
}

const BY_ROLL = 'The first box also takes “4-6”, “4,5”, “3 or less” or “10+”.'
const BY_WEIGHT = 'A row of weight 3 comes up three times as often as one of weight 1.'

export function tableForm(builders: Builders, campaign: Campaign, table: RollTable): BuilderPage {
  const save: Save<RollTable> = (next) => {
    const whole = next.weighted ? byWeight(next) : next
    return replacing('tables', [table.id], () => whole)
  }
  const part = setters(table, save)
  const faults = tableFaults(table, campaign.tables)
  const flagged = new Set(faults.flatMap(({ rows }) => rows))
  const roll = reply(() => readRoll(table.dice)).value
  const reach = roll && bounds(roll)
  // Only then is a row's chance in step with its number of totals.
  const canWeigh =
    roll?.pools[0]?.count === 1 &&
    /^d\d+$/.test(table.dice) &&
    table.rows.every(({ from, to }) => from >= 1 && to <= (reach?.max ?? 0))
  const chances = reach && rowChances(table)

  const use = builders.tableUses.find(({ value }) => value === table.use)
  const readRow = use?.rowReader?.(campaign)
  const rows = listRows(table.rows, part('rows'), (row, _, index) => {
    const rolled = countDice(row.text).map(({ notation }) => notation)
    const notes = [
      chances && percent(chances.get(row) ?? 0),
      rolled.length > 0 && `rolls ${listed(rolled)}`,
      row.text && readRow?.(row.text),
    ]
    return {
      title: `row ${index + 1}`,
      summary: notes.filter(Boolean).join(' · '),
      flagged: flagged.has(row),
      fields: rowFields(table, index, part('rows')),
    }
  })

  const other = {
    value: use ? '' : table.use,
    label: 'Other',
    hint: 'It is rolled by hand, or from another table.',
  }
  const next = table.rows.reduce(
    (high, { to }) => Math.max(high, to + 1),
    reach && reach.min > -Infinity ? reach.min : 1,
  )
  const addRow = () => part('rows')([...table.rows, { from: next, to: next, text: '' }])
  return {
    sections: [
      {
        title: 'Roll',
        fields: [
          ...(table.weighted ? [] : [dice('Dice', table.dice, part('dice'), { span: 3 })]),
          choice('Used for', table.use, [...builders.tableUses, other], part('use'), { span: 9 }),
          text(
            'Columns',
            table.columns?.join(', ') ?? '',
            (typed) => save(withColumns(table, typed)),
            {
              span: 9,
              placeholder: 'One result, or several such as: Vehicle, Cargo, Escort',
            },
          ),
          ...(canWeigh || table.weighted
            ? [onOff('By weight', table.weighted ?? false, part('weighted'), { span: 3 })]
            : []),
        ],
      },
      {
        title: 'Rows',
        hint: `${table.weighted ? BY_WEIGHT : BY_ROLL} A result can roll dice, as in 2d6 guards, or on another table: [[Supply Drop]].`,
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
      ...(reach ? [{ label: 'Rolls', value: boundsText(reach), wide: true }] : []),
      { label: 'Rows', value: withCommas(rows.length), wide: true },
      ...(chances?.has(undefined)
        ? [{ label: 'No row', value: percent(chances.get(undefined) ?? 0), wide: true }]
        : []),
    ],
    warnings: faults,
    roll: faults.some(({ blocks }) => blocks)
      ? undefined
      : (roller, modifier) => rollOnTable(table, campaign.tables, roller, modifier),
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
