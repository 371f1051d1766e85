import fc from 'fast-check'
import { expect, it } from 'vitest'
import { ofRoll } from '../dice/distribution'
import { readRoll } from '../dice/notation'
import { answerBars, sortIntoBins } from './bars'
import { average, percent, whole } from './format'

const of = (text: string) => ofRoll(readRoll(text))
const ANSWER = { hitChance: 1, dropChance: 0.5, working: [] }

it('puts every total in one bar, and makes about as many bars as asked', () => {
  const number = (min: number, max: number) => fc.integer({ min, max })
  fc.assert(
    fc.property(number(1, 20), number(1, 100), number(1, 300), (count, sides, less) => {
      const bins = sortIntoBins(of(`${count}d${sides}-${less}`), { most: 20, breaks: [1, 37] })
      expect(bins.length).toBeLessThanOrEqual(23)
      expect(bins.map(({ from }) => from)).toEqual([
        count - less,
        ...bins.slice(0, -1).map(({ to }) => to + 1),
      ])
      expect(bins.at(-1)?.to).toBe(count * sides - less)
      expect(bins.reduce((sum, { value }) => sum + value, 0)).toBeCloseTo(1, 10)
    }),
    { seed: 5 },
  )
})

it('sets no damage apart, and splits no bar at the total that drops', () => {
  const bars = answerBars({ ...ANSWER, damage: of('d30-1'), dropsAt: 15 }, 3)
  expect(bars.map(({ label, marked }) => [label, marked])).toEqual([
    ['0', false],
    ['1–4', false],
    ['5–14', false],
    ['15–24', true],
    ['25–29', true],
  ])
})

it('draws outcomes where a system has no damage number', () => {
  const outcomes = [{ label: 'Dead', chance: 1, drops: true }]
  expect(answerBars({ ...ANSWER, outcomes }, 9)).toEqual([
    { label: 'Dead', value: 1, marked: true },
  ])
})

it('rounds nothing to certain or impossible', () => {
  expect([0, 0.004, 0.5, 0.996, 1].map((chance) => percent(chance))).toEqual([
    '0%',
    '<1%',
    '50%',
    '>99%',
    '100%',
  ])
  expect([0, 0.04, -2.5, 12_345.6].map(average)).toEqual(['0', '<0.1', '−2.5', '12,346'])
  expect(whole(-123_456)).toBe('−123,456')
})
