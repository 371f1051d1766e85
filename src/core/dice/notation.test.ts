import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { ScriptedDice } from './dice'
import { bounds, boundsText, impossibleTotal, readRoll, rollText, rollTotal } from './notation'
import { diceLength } from './tokens'

describe('dice notation', () => {
  it.each([
    ['3d6+2', '3d6+2'],
    [' 1D10 + d8 ', 'd10+d8'],
    ['−2d6', '-2d6'],
    ['d%', 'd100'],
    ['+12', '12'],
    ['2+d4-5', 'd4-3'],
    ['0d6', '0'],
    ['1d10x10', 'd10x10'],
    ['2d6 × 10 + 5', '2d6x10+5'],
    ['(1d4+1)*2', '(d4+1)x2'],
    ['2*(3xd6)', '2x(3xd6)'],
    ['3d6 / 2', '3d6/2'],
    ['-(2d6+3)', '-2d6-3'],
    ['d6x10+d6', 'd6x10+d6'],
    ['(4+3)*2 - 7/2', '11'],
    ['(0-7)/2', '-4'],
    ['4D6KH3', '4d6kh3'],
    ['4d6k3', '4d6kh3'],
    ['4d6dl1', '4d6kh3'],
    ['2d20kl', '2d20kl1'],
    ['3d20dh', '3d20kl2'],
    ['2d6!+1', '2d6!+1'],
    ['5d10 ≥ 8', '5d10>=8'],
    ['5d10>=8!', '5d10!>=8'],
    ['4df+1', '4dF+1'],
    ['4dFkh2x3', '4dFkh2x3'],
    ['1D66', 'd66'],
    ['d066', 'd066'],
    ['d0666', 'd0666'],
    ['2W6+1', '2d6+1'],
    ['2К6х10', '2d6x10'],
    ['3д8', '3d8'],
    ['4d6 drop lowest', '4d6kh3'],
    ['5d6 drop the highest 2', '5d6kl3'],
    ['2d20 keep highest + 5', '2d20kh1+5'],
    ['3d20 Keep Lowest 2', '3d20kl2'],
    ['1d6 x 2,500', 'd6x2500'],
    ['/r 1d20+4', 'd20+4'],
  ])('reads “%s” as %s', (text, written) => expect(rollText(readRoll(text))).toBe(written))

  it.each([
    ['', 'Type a number'],
    ['2d', 'needs a size'],
    ['2d6+', 'must follow the +'],
    ['1.5', 'whole numbers'],
    ['2 6', 'put + or - before “6”'],
    ['2d6 guards', '“guards” is not a number or dice'],
    ['2d6 kills', '“kills” is not a number or dice'],
    ['2d6+luck', '“luck” is not a number or dice'],
    ['2d6x', 'must follow the x'],
    ['(2d6+1', 'not closed'],
    ['2d6)', 'not opened'],
    ['2(d6)', 'put +, - or x before “(d6)”'],
    ['d6/0', 'divides by zero'],
    ['6/0', 'divides by zero'],
    ['6/(d4-2)', 'could divide by zero'],
    ['2d6kh3', 'keeps 3 of only 2 dice'],
    ['2d6dl2', 'at least one die'],
    ['4d6kh3kl1', 'one too many'],
    ['(2d6)!', 'right after dice'],
    ['5d10>7', 'with >='],
    ['5d10>=', 'a number must follow'],
    ['d1!', 'for ever'],
    ['dF!', 'cannot explode'],
    ['d1000000xd1000000', '10,000,000,000'],
    ['2000x2000', '1,000,000'],
    ['5001d66', '10,000 dice'],
    ['6000d6x6000d6', '10,000 dice'],
    [`${'('.repeat(33)}d6${')'.repeat(33)}`, '32 deep'],
    [`d6${'x1'.repeat(33)}`, '32 deep'],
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

  it.each([
    ['d10x10', [7], 70],
    ['3d6/2', [1, 2, 4], 3],
    ['4d6kh3', [3, 1, 6, 3], 12],
    ['2d20kl1', [17, 4], 4],
    ['2d6!', [6, 6, 2, 3], 17],
    ['2d6!kh1', [5, 6, 1], 7],
    ['5d10>=8', [8, 7, 10, 1, 9], 3],
    ['2d10!>=8', [10, 9, 3], 2],
    ['4dF', [1, 2, 3, 3], 1],
    ['d66', [3, 5], 35],
    ['d066', [59], 59],
    ['d666', [3, 5, 1], 351],
    ['d0666', [599], 599],
  ])('rolls %s with the faces %j as %i', (text, faces, total) => {
    const dice = new ScriptedDice(faces)
    expect([rollTotal(dice, readRoll(text)), dice.totals]).toEqual([total, []])
  })

  it('counts explosions towards the 10,000 dice of a roll', () => {
    const alwaysTop = { roll: (_: number, sides: number) => sides }
    expect(() => rollTotal(alwaysTop, readRoll('d6!'))).toThrow('at most 10,000 dice')
  })

  it.each([
    ['2d6!', '2 or more'],
    ['10-d6!', '9 or less'],
    ['d6!-d6!', 'any total'],
    ['(0-10)/d6!', '−10 to −1'],
    ['d6!x(d2-1)', '0 or more'],
    ['3d6!>=7', '0'],
  ])('knows that %s makes %s', (text, span) =>
    expect(boundsText(bounds(readRoll(text)))).toBe(span),
  )

  it.each([
    ['2d6 guards', '2d6'],
    ['1d10 x 10 credits', '1d10 x 10'],
    ['(1d4+1)*2 rats', '(1d4+1)*2'],
    ['2d6 + a dog', '2d6'],
    ['2d6 x-rays', '2d6'],
    ['2d6 kg', '2d6'],
    ['d4) and', 'd4'],
    ['2+d4 keys', '2+d4'],
    ['2 dogs', ''],
    ['d6ish', ''],
    ['3d printer', ''],
  ])('finds where the dice end in “%s”', (text, dice) =>
    expect(text.slice(0, diceLength(text, 0))).toBe(dice),
  )

  it('warns of a total that falls between those of the dice', () => {
    expect([16, 17].map((total) => impossibleTotal(readRoll('d66'), total))).toEqual([
      undefined,
      'd66 makes 11 to 66, but never 17.',
    ])
  })

  it('knows the totals of a d666', () => {
    const isMade = (total: number) => !impossibleTotal(readRoll('d666'), total)
    expect([110, 111, 166, 171, 210, 666].filter(isMade)).toEqual([111, 166, 666])
  })

  it('warns only of a total that the dice cannot make', () => {
    expect([2, 12, 26].map((total) => impossibleTotal(readRoll('2d6'), total))).toEqual([
      undefined,
      undefined,
      '2d6 makes 2 to 12, not 26.',
    ])
  })
})
