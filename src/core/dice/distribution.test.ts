import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { Budget, TooLarge, withinFrame } from './budget'
import {
  add,
  capAt,
  chanceAtLeast,
  chanceOf,
  map,
  highestValue,
  meanValue,
  mix,
  negate,
  ofRoll,
  partFrom,
  poolDistribution,
  quantile,
  repeat,
  type Distribution,
} from './distribution'
import { readRoll, type Roll } from './notation'

const of = (text: string) => ofRoll(readRoll(text))
const pairs = (one: number[], other: number[]) => one.flatMap((a) => other.map((b) => a + b))

/** Every equally likely outcome, written out. */
function outcomes({ pools, bonus }: Roll): number[] {
  let totals = [bonus]
  for (const { count, sides } of pools) {
    const faces = Array.from({ length: sides }, (_, face) => Math.sign(count) * (face + 1))
    for (let die = 0; die < Math.abs(count); die++) totals = pairs(totals, faces)
  }
  return totals
}

function expectSame(actual: Distribution, ...cases: number[][]): void {
  const expected = new Map<number, number>()
  for (const totals of cases) {
    for (const total of totals)
      expected.set(total, (expected.get(total) ?? 0) + 1 / totals.length / cases.length)
  }
  expect([actual.min, highestValue(actual)].map((end) => end + 0)).toEqual(
    [Math.min(...expected.keys()), Math.max(...expected.keys())].map((end) => end + 0),
  )
  for (let total = actual.min; total <= highestValue(actual); total++)
    expect(chanceOf(actual, total)).toBeCloseTo(expected.get(total) ?? 0, 12)
}

const sides = fc.integer({ min: 1, max: 7 })
const roll = fc.record({
  pools: fc.array(fc.record({ count: fc.constantFrom(-2, -1, 1, 2), sides }), { maxLength: 2 }),
  bonus: fc.integer({ min: -5, max: 5 }),
})
const count = fc.record({
  pools: fc.tuple(fc.record({ count: fc.constant(1), sides: fc.integer({ min: 1, max: 4 }) })),
  bonus: fc.integer({ min: -1, max: 1 }),
})
const ceiling = fc.oneof(fc.constant(Infinity), fc.integer({ min: 0, max: 15 }))
const check = <T>(property: fc.IProperty<T>) => fc.assert(property, { seed: 5, numRuns: 80 })

describe('against every outcome written out', () => {
  it('reads dice notation', () => {
    check(fc.property(roll, (one) => expectSame(ofRoll(one), outcomes(one))))
  })

  it('subtracts one roll from another', () => {
    check(
      fc.property(roll, count, (one, other) => {
        const taken = outcomes(other).map((total) => -total)
        expectSame(add(ofRoll(one), negate(ofRoll(other))), pairs(outcomes(one), taken))
      }),
    )
  })

  it('maps, mixes and caps', () => {
    const rule = (total: number) => Math.floor(total / 2) * 3
    check(
      fc.property(roll, roll, ceiling, (one, other, most) => {
        const mixed = mix([
          [0.5, map(ofRoll(one), rule)],
          [0.5, capAt(ofRoll(other), most)],
        ])
        const capped = outcomes(other).map((total) => Math.min(total, most))
        expectSame(mixed, outcomes(one).map(rule), capped)
      }),
    )
  })

  it('repeats a roll', () => {
    check(
      fc.property(count, fc.nat(5), ceiling, (one, times, most) => {
        let totals = [0]
        for (let made = 0; made < times; made++) totals = pairs(totals, outcomes(one))
        const capped = totals.map((total) => Math.min(total, most))
        expectSame(repeat(ofRoll(one), times, new Budget(), most), capped)
      }),
    )
  })

  it('rolls a rolled number of dice', () => {
    check(
      fc.property(count, sides, ceiling, (one, size, most) => {
        const cases = outcomes(one).map((dice) =>
          outcomes({ pools: [{ count: dice, sides: size }], bonus: 0 }).map((total) =>
            Math.min(total, most),
          ),
        )
        expectSame(poolDistribution(ofRoll(one), size, new Budget(), most), ...cases)
      }),
    )
  })
})

it('gives the figures of 2d6', () => {
  const two = of('2d6')
  expect(meanValue(two)).toBeCloseTo(7, 12)
  expect([quantile(two, 0.5), quantile(two, 1 / 36), quantile(two, 1)]).toEqual([7, 2, 12])
  expect(chanceAtLeast(two, 10)).toBeCloseTo(6 / 36, 12)
  expect([chanceAtLeast(two, 2), chanceAtLeast(two, 13)]).toEqual([1, 0])
  expect([chanceOf(partFrom(two, 11), 10), chanceOf(partFrom(two, 13), 13)]).toEqual([0, 0])
  expect(chanceOf(partFrom(two, 11), 11)).toBeCloseTo(2 / 36, 12)
})

it('keeps the far tail exact, and not only small', () => {
  expect(chanceOf(of('40d20'), 800) * 20 ** 40).toBeCloseTo(1, 10)
})

it('takes 10,000 dice', () => {
  const many = of('10000d6')
  expect(meanValue(many)).toBeCloseTo(35_000, 6)
  expect(chanceAtLeast(many, 35_001) * 2 + chanceOf(many, 35_000)).toBeCloseTo(1, 10)
})

it('refuses what is too wide or too long', () => {
  expect(() => of('10000d1000000')).toThrow(TooLarge)
  expect(withinFrame((budget) => ofRoll(readRoll('10000d6'), budget))).toBeUndefined()
  expect(withinFrame((budget) => ofRoll(readRoll('40d20'), budget))?.min).toBe(40)
})
