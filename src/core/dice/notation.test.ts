import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { ScriptedDice } from './dice'
import { bounds, impossibleTotal, readRoll, rollText, rollTotal } from './notation'

describe('dice notation', () => {
  it.each([
    ['3d6+2', '3d6+2'],
    [' 1D10 + d8 ', 'd10+d8'],
    ['−2d6', '-2d6'],
    ['d%', 'd100'],
    ['+12', '12'],
    ['2+d4-5', 'd4-3'],
    ['0d6', '0'],
  ])('reads “%s” as %s', (text, written) => expect(rollText(readRoll(text))).toBe(written))

  it.each([
    ['', 'Type a number'],
    ['2d', 'needs a size'],
    ['2d6+', 'must follow the +'],
    ['1.5', 'whole numbers'],
    ['2 6', 'put + or - before “6”'],
    ['2d6x3', '“x3” is not a number or dice'],
    ['d0', 'at least one side'],
    ['1000001', '1,000,000'],
    ['999999+2', '1,000,000'],
    ['6000d6+6000d6', '10,000 dice'],
  ])('refuses “%s”', (text, why) => expect(() => readRoll(text)).toThrow(why))

  it('reads back what it writes', () => {
    const pool = fc.record({
      count: fc.integer({ min: -50, max: 50 }).filter(Boolean),
      sides: fc.integer({ min: 1, max: 100 }),
    })
    const rolls = fc.record({ pools: fc.array(pool), bonus: fc.integer({ min: -999, max: 999 }) })
    fc.assert(
      fc.property(rolls, (roll) => {
        expect(readRoll(rollText(roll))).toEqual(roll)
      }),
      { seed: 1 },
    )
  })

  it('adds and subtracts its pools', () => {
    const roll = readRoll('2d6-d4+1')
    expect([rollTotal(new ScriptedDice([9, 3]), roll), bounds(roll)]).toEqual([
      7,
      { min: -1, max: 12 },
    ])
  })

  it('warns only of a total that the dice cannot make', () => {
    expect([2, 12, 26].map((total) => impossibleTotal(readRoll('2d6'), total))).toEqual([
      undefined,
      undefined,
      '2d6 makes 2 to 12, not 26.',
    ])
  })
})
