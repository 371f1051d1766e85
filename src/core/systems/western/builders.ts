import { SeededDice, seedState } from '../../dice/dice'
import { buildersFromStats, type CharacterCreation } from '../../library/stat-builders'
import { STOCK } from './guns'
import { BOUGHT_POINTS, rollStats, sheets, spendAtRandom, withStats, type Sheet } from './sheet'

const creation: CharacterCreation<Sheet> = {
  hero: (name) => ({
    ...withStats(sheets.character.blank(name), 3, 2),
    weapons: STOCK.slice(0, 1),
  }),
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

export const builders = buildersFromStats(sheets, creation)
