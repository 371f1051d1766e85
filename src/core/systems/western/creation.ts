import { SeededDice, seedState } from '../../dice/dice'
import type { CharacterCreation } from '../../library/stat-builders'
import { BOUGHT_POINTS, rollStats, spendAtRandom, withStats, type Sheet } from './sheet'

export const creation: CharacterCreation<Sheet> = {
  hero: 'Gunplay 3, Athletics 2, Revolver',
  actions(sheet, save, seed) {
    const dice = () => new SeededDice(seedState(seed()))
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
