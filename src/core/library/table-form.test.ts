import { describe, expect, it } from 'vitest'
import { ScriptedDice } from '../dice/dice'
import { at } from '../lookup'
import { builders, catalog } from '../systems/run-and-gun/campaign/testing'
import { rollOnTable } from '../tables/roll'
import type { RollTable } from '../tables/schema'
import { tableFaults } from './table-checks'
import { renamingTable, rowChances, spread } from './table-form'
import { byWeight, withColumns, withTotals } from './table-rows'
import { Workshop } from './testing'

function table(dice: string, ...spans: [from: number, to: number, text?: string][]): RollTable {
  const rows = spans.map(([from, to, text = 'x']) => ({ from, to, text }))
  return { id: 'a', name: 'A', use: '', dice, rows }
}

const linking = (name: string, text: string) => ({ ...table('d6', [1, 6, text]), id: name, name })
const faultsOf = (one: RollTable, ...others: RollTable[]) =>
  tableFaults(one, [one, ...others]).map(({ text }) => text)

describe('a table’s faults', () => {
  it('are none when every total has one row, in any order', () => {
    expect(faultsOf(table('2d6', [8, 12], [2, 6], [7, 7]))).toEqual([])
  })

  it('name each gap, and what a roll there gives', () => {
    expect(faultsOf(table('d12', [2, 3], [7, 10]))).toEqual([
      'Gap: no row has 1, which counts as the lowest row.',
      'Gap: no row has 4 to 6, which gives nothing.',
      'Gap: no row has 11 to 12, which counts as the highest row.',
    ])
  })

  it('name an overlap, and see no gap under a wide row', () => {
    expect(faultsOf(table('d6', [1, 6], [2, 2], [5, 6]))).toEqual([
      'Overlap: two rows have 2, and the one listed first wins.',
      'Overlap: two rows have 5 to 6, and the one listed first wins.',
    ])
  })

  it('name rows that the dice never reach', () => {
    expect(faultsOf(table('2d6', [1, 1], [2, 12], [9, 3]))).toEqual([
      '2d6 cannot roll 1, so only a modifier reaches that row.',
      'The row from 9 to 3 runs backwards, and never comes up.',
    ])
  })

  it('name a circle only on the tables that lead into it', () => {
    const [a, b, c] = [linking('A', '[[b]]'), linking('B', '[[A]]'), linking('C', '[[D]]')]
    expect(faultsOf(a, b, c)).toEqual([
      'These tables roll on each other in a circle: “A” → “B” → “A”.',
    ])
    expect(faultsOf(c, a, b)).toEqual(['There is no table “D” to roll on.'])
  })
})

it('gives each row its chance on the table’s own dice', () => {
  const chances = [...(rowChances(table('2d6', [2, 4], [7, 7], [8, 12])) ?? [])]
  const in36 = chances.map(([row, chance]) => [row?.from, Math.round(chance * 36)])
  expect(in36).toEqual([
    [2, 6],
    [undefined, 9],
    [7, 6],
    [8, 15],
  ])
})

it('spreads totals over the rows with none left out', () => {
  const rows = spread(table('2d6', [0, 0], [0, 0], [0, 0]))
  expect(rows.map(({ from, to }) => `${from}-${to}`)).toEqual(['2-5', '6-9', '10-12'])
})

it('keeps links whole when a table is renamed', () => {
  const shop = new Workshop(builders, catalog)
  shop.campaign.tables = [linking('A', 'Then [[ b ]] and [[C]]'), linking('B', 'x')]
  shop.apply(renamingTable('B', 'Crate $&'))
  expect(shop.campaign.tables[0]?.rows[0]?.text).toBe('Then [[Crate $&]] and [[C]]')
  expect(() => shop.apply(renamingTable('B', 'a'))).toThrow('There is a table “a” already')
})

it('rolls on through a row’s links, with a modifier on the first roll', () => {
  const tables = [linking('A', '[[B]] and [[B]]'), linking('B', '2d6 boots')]
  expect(rollOnTable(at(tables, 0), tables, new ScriptedDice([3, 1, 7, 6, 2]), 2)).toEqual([
    { text: 'A, 5: [[B]] and [[B]]', working: 'd6 rolls 3, +2' },
    { text: 'B, 1: 7 boots', working: '2d6 rolls 7' },
    { text: 'B, 6: 2 boots', working: '2d6 rolls 2' },
  ])
})

const spans = (rows: RollTable['rows']) => rows.map(({ from, to }) => `${from}..${to}`).join(' ')

it('spreads a d66 over its 36 results, and sees no gap between them', () => {
  const d66 = table('d66', [0, 0], [0, 0], [0, 0])
  expect(spans(spread(d66))).toBe('11..26 31..46 51..66')
  expect(faultsOf({ ...d66, rows: spread(d66) })).toEqual([])
})

it.each([
  ['3', '3..5'],
  ['-1', '-1..5'],
  ['-2 to 0', '-2..0'],
  ['3 or less', '2..3'],
  ['10+', '10..12'],
  ['6,7', '6..7'],
  ['2, 12', '2..2 12..12'],
])('takes “%s” in the first box of the row 4 to 5', (typed, rows) =>
  expect(spans(withTotals(table('2d6', [4, 5]), 0, typed))).toBe(rows),
)

it('numbers weighted rows from 1, and rolls the die that fits', () => {
  const { dice, rows } = byWeight(table('d6', [1, 5], [3, 5], [9, 9]))
  expect([dice, spans(rows)]).toEqual(['d9', '1..5 6..8 9..9'])
})

it('keeps every cell as columns are named, renamed, moved and left out', () => {
  let one = withColumns(table('d6', [1, 6, 'Mule; lame']), 'Ride, Load')
  expect(at(one.rows, 0).text).toBe('Ride: Mule; lame')
  one = { ...one, rows: [{ from: 1, to: 6, text: 'Ride: Mule; Load: Mail' }] }
  const after = (...typed: string[]) => at(typed.reduce(withColumns, one).rows, 0).text
  expect(after('Ride, Cargo')).toBe('Ride: Mule; Cargo: Mail')
  expect(after('Load, Ride')).toBe('Load: Mail; Ride: Mule')
  expect(after('Ride', 'Ride, Load')).toBe('Ride: Mule; Load: Mail')
})
