/** Random notation is written beside its odds, which are found by listing every way that dice fall. */
import fc from 'fast-check'
import { expect, it } from 'vitest'
import { rollSpan, throwDice } from '../odds/throw'
import { Budget } from './budget'
import { SeededDice, seedState } from './dice'
import { chanceOf, ofRoll } from './distribution'
import { rollMean } from './mean'
import { bounds, readRoll, rollText, rollTotal } from './notation'

type Odds = Map<number, number>
interface Case {
  text: string
  odds: Odds
}
/** One way for a die to fall: each of its rolls, and the chance of them. */
interface Fall {
  rolls: number[]
  chance: number
}

const sum = (values: number[]) => values.reduce((total, value) => total + value, 0)
const upTo = (last: number) => Array.from({ length: last }, (_, index) => index + 1)
const evenly = (faces: number[]) =>
  faces.map((face) => ({ rolls: [face], chance: 1 / faces.length }))

function exploding(sides: number, left: number): Fall[] {
  const onward = left === 0 ? [] : exploding(sides, left - 1)
  return [
    ...evenly(upTo(sides)).slice(0, -1),
    ...onward.map(({ rolls, chance }) => ({ rolls: [sides, ...rolls], chance: chance / sides })),
  ]
}

function gather(outcomes: [total: number, chance: number][]): Odds {
  const odds: Odds = new Map()
  for (const [total, chance] of outcomes) odds.set(total + 0, (odds.get(total) ?? 0) + chance)
  return odds
}

function diceCase(count: number, die: string, falls: Fall[], keep: number, target?: number): Case {
  let hands: Fall[][] = [[]]
  for (let die = 0; die < count; die++)
    hands = hands.flatMap((hand) => falls.map((fall) => [...hand, fall]))
  const kept = Math.min(count, Math.abs(keep))
  const odds = gather(
    hands.map((hand) => {
      const sorted = hand.toSorted((one, other) => sum(one.rolls) - sum(other.rolls))
      const rolls = (keep < 0 ? sorted.slice(0, kept) : sorted.slice(-kept)).flatMap((f) => f.rolls)
      const total = target ? rolls.filter((roll) => roll >= target).length : sum(rolls)
      return [total, hand.reduce((chance, fall) => chance * fall.chance, 1)]
    }),
  )
  const keeping = keep === 0 ? '' : `${keep < 0 ? 'kl' : 'kh'}${kept}`
  return { text: `${count}${die}${keeping}${target ? `>=${target}` : ''}`, odds }
}

const RULES = {
  '+': (one: number, other: number) => one + other,
  '-': (one: number, other: number) => one - other,
  '*': (one: number, other: number) => one * other,
  '/': (one: number, other: number) => Math.floor(one / other),
}

function joined(left: Case, mark: keyof typeof RULES, right: Case): Case {
  const odds = gather(
    [...left.odds].flatMap(([one, chance]) =>
      [...right.odds].map(([other, share]): [number, number] => [
        RULES[mark](one, other),
        chance * share,
      ]),
    ),
  )
  return { text: `(${left.text})${mark}(${right.text})`, odds }
}

const D66 = upTo(6).flatMap((tens) => upTo(6).map((units) => tens * 10 + units))
const keep = fc.integer({ min: -3, max: 3 })
const target = fc.option(fc.integer({ min: 1, max: 6 }), { nil: undefined, freq: 2 })
const diceOf = (most: number, ...dice: [string, Fall[]][]) =>
  fc
    .tuple(fc.integer({ min: 1, max: most }), fc.constantFrom(...dice), keep, target)
    .map(([count, [die, falls], kept, least]) => diceCase(count, die, falls, kept, least))

const simple = fc.oneof(
  fc.integer({ min: 1, max: 5 }).map((value) => ({ text: `${value}`, odds: gather([[value, 1]]) })),
  diceOf(4, ['d2', evenly(upTo(2))], ['d5', evenly(upTo(5))], ['dF', evenly([-1, 0, 1])]),
  diceOf(1, ['d66', evenly(D66)]),
)
const join = (left: fc.Arbitrary<Case>, right: fc.Arbitrary<Case>) =>
  fc
    .tuple(left, fc.constantFrom('+', '-', '*', '/'), right)
    .filter(([, mark, { odds }]) => {
      const totals = [...odds.keys()]
      return mark !== '/' || Math.min(...totals) > 0 || Math.max(...totals) < 0
    })
    .map((parts) => joined(...parts))
const pair = join(simple, simple)
const finite = fc.oneof(simple, pair, join(pair, simple), join(simple, pair))
const explosive = diceOf(2, ['d4!', exploding(4, 22)], ['d6!', exploding(6, 17)])

function expectOdds({ text, odds }: Case) {
  const roll = readRoll(text)
  const totals = ofRoll(roll)
  const worst = Math.max(
    ...[...odds].map(([at, chance]) => Math.abs(chanceOf(totals, at) - chance)),
  )
  expect(worst, text).toBeLessThan(1e-12)
  expect(sum([...totals.chances])).toBeCloseTo(1, 11)
  const mean = sum([...odds].map(([total, chance]) => total * chance))
  expect(rollMean(roll, new Budget()), text).toBeCloseTo(mean, 7)
  expect(readRoll(rollText(roll))).toEqual(roll)

  for (const seed of upTo(5)) {
    const total = rollTotal(new SeededDice(seedState(seed)), roll)
    expect(odds.has(total), `${text} rolled ${total}`).toBe(true)
    expect(throwDice(new SeededDice(seedState(seed)), roll).total).toBe(total)
  }
}

it('gives the odds, ends and mean of sums and products of any dice', () => {
  const property = fc.property(finite, (one) => {
    expectOdds(one)
    const totals = [...one.odds.keys()]
    expect(bounds(readRoll(one.text))).toEqual({
      min: Math.min(...totals),
      max: Math.max(...totals),
    })
  })
  fc.assert(property, { seed: 15, numRuns: 200 })
})

it('gives the odds and mean of dice that explode', () => {
  fc.assert(fc.property(fc.oneof(explosive, join(explosive, simple)), expectOdds), {
    seed: 15,
    numRuns: 30,
  })
})

it.each([
  ['4d6kh3', 3, 18, 15869 / 1296],
  ['2d20kl1', 1, 20, 7.175],
  ['2d6!', 2, Infinity, 8.4],
  ['10000d10>=8', 0, 10_000, 3000],
  ['10000d6kh1', 1, 6, 6],
  ['10000d1000000x1', 10_000, 1e10, 5_000_005_000],
])('gives the figures of %s', (text, min, max, mean) => {
  expect(rollSpan(readRoll(text))).toEqual({ min, max, mean: expect.closeTo(mean, 9) })
})

it('splits the mean of 10,000 dice between their higher and lower half', () => {
  const [high, low] = ['10000d6kh5000', '10000d6kl5000'].map((text) => rollSpan(readRoll(text)))
  expect(Number(high?.mean) + Number(low?.mean)).toBeCloseTo(35_000, 6)
})
