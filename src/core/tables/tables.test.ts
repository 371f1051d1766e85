import { describe, expect, it } from 'vitest'
import { ScriptedDice, SeededDice, seedState } from '../dice/dice'
import { readRoll, rollTotal } from '../dice/notation'
import type { RollTable } from './schema'
import { checkLinks, followLinks, linkedTables, modified, namedIn, rowFor } from './tables'

const table = (name: string, ...rows: [number, number, string][]): RollTable => ({
  id: name,
  name,
  use: 'fate',
  dice: '2d6',
  rows: rows.map(([from, to, text]) => ({ from, to, text })),
})
const chain = (length: number) =>
  Array.from({ length }, (_, index) =>
    table(`T${index}`, [2, 12, `[[T${index + 1}]] [[T${index + 1}]]`]),
  )

describe('a table', () => {
  it('is followed through the tables that its rows name, and never round a circle', () => {
    const ground = table('Ground', [2, 6, 'Field'], [7, 12, '[[Town]]'])
    const tables = [ground, table('Town', [2, 6, 'Alley'], [7, 12, 'Square'])]
    const rolling = (...totals: number[]) => followLinks(ground, tables, new ScriptedDice(totals))
    expect([rolling(3), rolling(9, 3), rolling(9, 9)]).toEqual(['Field', 'Alley', 'Square'])
    const loop = table('Loop', [2, 12, '[[Loop]]'])
    expect(() => followLinks(loop, [loop], new ScriptedDice([2]))).toThrow('circle')
  })

  it('adds a modifier to the first roll alone, and rolls the dice in the last row', () => {
    const ground = table('Ground', [2, 6, 'Field'], [7, 12, '[[Town]]'])
    const tables = [ground, table('Town', [2, 6, '1d4 carts'], [7, 12, 'Square'])]
    expect(followLinks(ground, tables, new ScriptedDice([5, 6, 3]), { modifier: 2 })).toBe(
      '3 carts',
    )
  })

  it('of a d66 is modified along its 36 results', () => {
    const d66 = { ...table('A'), dice: 'd66' }
    expect([modified(d66, 16, 1), modified(d66, 21, -2), modified(d66, 34, 6)]).toEqual([
      21, 15, 44,
    ])
  })

  it('of a d666 carries a modifier through its digits', () => {
    const d666 = { ...table('A'), dice: 'd666' }
    expect([modified(d666, 166, 1), modified(d666, 311, -2)]).toEqual([211, 265])
  })

  it('of 2d6 follows the bell of two dice', () => {
    const bell = table('Bell', [2, 4, 'low'], [5, 9, 'middle'], [10, 12, 'high'])
    const dice = new SeededDice(seedState(1))
    const texts = Array.from(
      { length: 9000 },
      () => rowFor(bell, rollTotal(dice, readRoll(bell.dice)))?.text,
    )
    for (const [text, ways] of [
      ['low', 6],
      ['middle', 24],
      ['high', 6],
    ] as const) {
      expect(Math.abs(texts.filter((one) => one === text).length / 9000 - ways / 36)).toBeLessThan(
        0.02,
      )
    }
  })

  it('holds a shifted result within its ends, and has nothing in a gap', () => {
    const gappy = table('Gappy', [2, 5, 'low'], [8, 12, 'high'])
    expect([-3, 6, 40].map((total) => rowFor(gappy, total)?.text)).toEqual([
      'low',
      undefined,
      'high',
    ])
  })
})

describe('tables that roll on tables', () => {
  it('are named in double brackets, in any case', () => {
    const tables = [table('Big Crate ')]
    expect(linkedTables('[[ big crate]] and [[Missing]]', tables)).toEqual(tables)
  })

  it('go 16 deep and no deeper, in either order', () => {
    expect(() => checkLinks(chain(16))).not.toThrow()
    for (const tables of [chain(17), chain(17).toReversed()])
      expect(() => checkLinks(tables)).toThrow('at most 16 deep')
  })

  it('cannot go in a circle', () => {
    expect(() => checkLinks([table('A', [2, 12, '[[B]]']), table('B', [2, 12, '[[A]]'])])).toThrow(
      '“A” → “B” → “A”',
    )
  })
})

describe('the gear that a row names', () => {
  const gear = ['Gun', 'Bee Gun', 'Axe', '!'].map((name) => ({ name }))
  it.each([
    ['A rusty bee-gun!', 'Bee Gun'],
    ['Two guns', 'Gun'],
    ['A bee and a gun', 'Gun'],
    ['Taxes have begun', undefined],
    ['Roll on [[Gun]]', undefined],
  ])('in “%s” is %s', (text, name) => expect(namedIn(text, gear)?.name).toBe(name))
})
