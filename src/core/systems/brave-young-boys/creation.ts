import type { Creation } from '../../definition/builders'
import type { Shapes } from '../../definition/sheets'
import { at } from '../../lookup'
import type { Sheet } from './sheet'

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

export const creation: Creation<Shapes<Sheet>> = {
  hero: 'Combat 6, Power 5, Appeal 4, Assault Rifle, Pistol',
  actions: (sheet, save) =>
    BUILDS.map((values) => ({
      label: values.join('/'),
      hint: 'One of the three ways to spend 15 points. The highest stat stays the highest.',
      run: () => save(rebuilt(sheet, values)),
    })),
}
