import type { Creation } from '../../definition/builders'
import type { Shapes } from '../../definition/sheets'
import { SeededDice, seedState } from '../../dice/dice'
import { BOUGHT_POINTS, rollStats, spendAtRandom, withStats, type Sheet } from './sheet'

/** Core has no randomness of its own, so a seed is made from a new id, which is the screen's. */
const seedFrom = (id: string) =>
  [...id].reduce((hash, letter) => (Math.imul(hash, 31) + letter.charCodeAt(0)) | 0, 0)

export const creation: Creation<Shapes<Sheet>> = {
  hero: 'Gunplay 3, Athletics 2, Revolver',
  actions(sheet, save, bench) {
    const dice = () => new SeededDice(seedState(seedFrom(bench.newId())))
    const gunplay = (sheet.gunplay % (BOUGHT_POINTS - 1)) + 1
    const athletics = BOUGHT_POINTS - gunplay
    return [
      {
        label: 'Roll stats',
        hint: 'A d4 each for Gunplay and Athletics. It clears the skills.',
        run: () => save(rollStats(sheet, dice())),
      },
      {
        label: `Buy ${gunplay} and ${athletics}`,
        hint: `The next way to divide ${BOUGHT_POINTS} points between Gunplay and Athletics. It clears the skills.`,
        run: () => save(withStats(sheet, gunplay, athletics)),
      },
      {
        label: 'Roll skills',
        hint: 'Spends the skill points that are left, at random.',
        run: () => save(spendAtRandom(sheet, dice())),
      },
    ]
  },
}
