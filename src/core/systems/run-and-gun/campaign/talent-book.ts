import { oncePer } from '../../../memo'
import type { Talent } from '../sheet/schema'
import { TALENTS } from '../sheet/talents'
import type { Options } from './schema'

export function newOptions(): Options {
  return { talents: { off: [], costs: {}, own: [] } }
}

const bookWith = oncePer(({ off, costs, own }: Options['talents']): readonly Talent[] => [
  ...TALENTS.filter(({ name }) => !off.includes(name)).map((talent) => ({
    ...talent,
    cost: costs[talent.name] ?? talent.cost,
  })),
  ...own,
])

/** The talents in force in a campaign. */
export const talentBook = ({ talents }: Options) => bookWith(talents)
