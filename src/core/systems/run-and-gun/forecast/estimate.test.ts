import { expect, it } from 'vitest'
import { chanceToBeat, meanExcess } from './estimate'

it('agrees with counting every pair of faces', () => {
  for (const [one, other] of [
    [4, 4],
    [4, 20],
    [12, 6],
    [1, 8],
  ] as const) {
    const sums = Array.from(
      { length: one * other },
      (_, pair) => (pair % one) + Math.floor(pair / one) + 2,
    )
    for (let over = -6; over <= one + other + 2; over++) {
      const mean = (of: (sum: number) => number) =>
        sums.reduce((total, sum) => total + of(sum), 0) / sums.length
      expect(chanceToBeat(one, other, over)).toBeCloseTo(
        mean((sum) => Number(sum > over)),
        12,
      )
      expect(meanExcess(one, other, over)).toBeCloseTo(
        mean((sum) => Math.max(0, sum - over)),
        12,
      )
    }
  }
})
