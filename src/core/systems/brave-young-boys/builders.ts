import { buildersFromStats, type CharacterCreation } from '../../library/stat-builders'
import { at } from '../../lookup'
import { sheets, type Sheet } from './sheet'
import { STOCK } from './weapons'

/** The only ways to divide 15 points into three different stats of 3 or more. */
const BUILDS = [
  [6, 5, 4],
  [7, 5, 3],
  [8, 4, 3],
]

/** The highest stat stays the highest. */
function rebuilt(sheet: Sheet, values: number[]): Sheet {
  const ranked = (['combat', 'power', 'appeal'] as const).toSorted((a, b) => sheet[b] - sheet[a])
  return { ...sheet, ...Object.fromEntries(ranked.map((key, rank) => [key, at(values, rank)])) }
}

const creation: CharacterCreation<Sheet> = {
  hero: (name) => ({
    ...rebuilt(sheets.character.blank(name), at(BUILDS, 0)),
    weapons: STOCK.slice(0, 2),
  }),
  actions: (sheet, save) =>
    BUILDS.map((values) => ({
      label: values.join('/'),
      hint: 'One of the three ways to spend 15 points. The highest stat stays the highest.',
      run: () => save(rebuilt(sheet, values)),
    })),
}

export const builders = buildersFromStats(sheets, creation)
