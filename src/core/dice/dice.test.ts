import { describe, expect, it } from 'vitest'
import { ScriptedDice, SeededDice, seedState } from './dice'

const rolls = (dice: SeededDice, count: number) =>
  Array.from({ length: count }, () => dice.roll(1, 20))
const seeded = (seed: number) => new SeededDice(seedState(seed))

describe('seeded dice', () => {
  it('repeat for a seed, and differ between seeds', () => {
    expect(rolls(seeded(7), 20)).toEqual(rolls(seeded(7), 20))
    expect(rolls(seeded(7), 20)).not.toEqual(rolls(seeded(8), 20))
  })

  it('carry on from a saved state', () => {
    const dice = seeded(7)
    rolls(dice, 5)
    const reloaded = new SeededDice(JSON.parse(JSON.stringify(dice.state())) as number[])
    expect(rolls(reloaded, 20)).toEqual(rolls(dice, 20))
  })

  it('are fair from the first roll of neighbouring seeds', () => {
    const faces = Array.from({ length: 3000 }, (_, seed) => seeded(seed).roll(1, 6))
    // 500 each, give or take four standard deviations.
    for (const face of [1, 2, 3, 4, 5, 6])
      expect(Math.abs(faces.filter((one) => one === face).length - 500)).toBeLessThan(82)
  })

  it('roll 10,000 at once and no more', () => {
    expect(seeded(1).roll(10_000, 1)).toBe(10_000)
    expect(() => seeded(1).roll(10_001, 1)).toThrow('at most 10,000 dice')
  })
})

describe('scripted dice', () => {
  it('throw on a total that is missing or that the roll could not make', () => {
    expect(() => new ScriptedDice([]).roll(1, 6)).toThrow('No total')
    expect(() => new ScriptedDice([13]).roll(2, 6)).toThrow('cannot make')
  })
})
