import type { Talent } from '../sheet/schema'
import { TALENTS } from '../sheet/talents'
import type { Options } from './schema'

export function newOptions(): Options {
  return { talents: { off: [], costs: {}, own: [] } }
}

const books = new WeakMap<Options['talents'], readonly Talent[]>()

/** The talents in force in a campaign. */
export function talentBook({ talents }: Options): readonly Talent[] {
  const book = books.get(talents) ?? [
    ...TALENTS.filter(({ name }) => !talents.off.includes(name)).map((talent) => ({
      ...talent,
      cost: talents.costs[talent.name] ?? talent.cost,
    })),
    ...talents.own,
  ]
  books.set(talents, book)
  return book
}
