/** The four tiers, as data. The rules read these fields, and never a tier's id. */
import type { Scale } from '../../definition/battlefield'
import type { Rules } from '../../definition/game'
import { at } from '../../lookup'
import { remembering } from '../../remember'

export type TierId = 'lowest' | 'low' | 'moderate' | 'heavier'

/** A row of a range table. Without a difficulty, a trait of the target's opposes the shot. */
export interface Step {
  name: string
  upTo: number
  difficulty: number | null
}

export interface Tier {
  id: TierId
  name: string
  /** A shot goes against Dodge or a Cover rating. Cover then neither absorbs hits nor is pierced. */
  opposed: boolean
  ranges: readonly Step[]
  /** Where there is this second table, `ranges` is for Marksmanship. */
  gunfighting: readonly Step[] | null
  scale: Scale
  /** Accuracy bonuses count only past this many yards. */
  accuracyBeyond: number
  /** Glare, dim light and fog are told apart, and gear halves the first two. */
  sightSources: boolean
  mostAim: number
  burstBonus: number
  /** Without it, the tier has no full-auto either. */
  coverFire: 'cases' | 'formula' | null
  /** Drawing and reloading cost initiative. */
  handling: boolean
  holsterGrades: boolean
  /** Magazine speeds, couplers, stripper clips and surplus ammunition. */
  accessories: boolean
  /** What a folded stock does to accuracy, or sets it to. */
  folded: { sets: boolean; gunfighting: number; marksmanship: number }
  /** The initiative that unfolding costs. Without it, unfolding takes the turn. */
  unfolding: number | null
}

const steps = (...rows: [string, number, number | null][]): Step[] =>
  rows.map(([name, upTo, difficulty]) => ({ name, upTo, difficulty }))

/** A name means another distance in each tier, so only yards are stored, and a band's id is its yards. */
function ranged(ranges: Step[]) {
  const bands = ranges.map(({ name, upTo }, index) => {
    const yards = upTo === Infinity ? 2 * at(ranges, index - 1).upTo : upTo
    return { id: String(yards), label: name, upTo, at: yards }
  })
  return { ranges, scale: { unit: 'yd', usual: 30, bands } }
}

const low: Tier = {
  id: 'low',
  name: 'Low',
  opposed: false,
  ...ranged(
    steps(
      ['Grappling', 1, 4],
      ['Melee', 3, 7],
      ['Close', 10, 10],
      ['Short', 30, 12],
      ['Medium', 100, 14],
      ['Long', 300, 16],
      ['Very Long', 1000, 19],
      ['Extreme', Infinity, 22],
    ),
  ),
  gunfighting: null,
  accuracyBeyond: 10,
  sightSources: false,
  mostAim: 2,
  burstBonus: 1,
  coverFire: 'cases',
  handling: true,
  holsterGrades: false,
  accessories: false,
  folded: { sets: true, gunfighting: -2, marksmanship: -2 },
  unfolding: null,
}

const lowest: Tier = {
  ...low,
  id: 'lowest',
  name: 'Lowest',
  opposed: true,
  ...ranged(
    steps(
      ['Up to 10', 10, null],
      ['Up to 30', 30, null],
      ['Up to 100', 100, null],
      ['Up to 300', 300, null],
      ['Over 300', Infinity, null],
    ),
  ),
  accuracyBeyond: Infinity,
  mostAim: 0,
  burstBonus: 0,
  coverFire: null,
  handling: false,
}

const moderate: Tier = {
  ...low,
  id: 'moderate',
  name: 'Moderate',
  ...ranged(
    steps(
      ['Grappling', 1, 4],
      ['Melee', 3, 7],
      ['Short', 10, 10],
      ['Medium', 30, 12],
      ['Long', 100, 14],
      ['Very Long 1', 300, 16],
      ['Very Long 2', 1000, 19],
      ['Very Long 3', 3000, 22],
      ['Extreme', Infinity, 25],
    ),
  ),
  gunfighting: steps(
    ['Grappling', 1, null],
    ['Melee', 3, 10],
    ['Short', 10, 13],
    ['Medium', 30, 16],
    ['Long', Infinity, 19],
  ),
  accuracyBeyond: -1,
  sightSources: true,
  holsterGrades: true,
  folded: { sets: false, gunfighting: -2, marksmanship: -2 },
}

const heavier: Tier = {
  ...moderate,
  id: 'heavier',
  name: 'Heavier',
  coverFire: 'formula',
  accessories: true,
  folded: { sets: false, gunfighting: -1, marksmanship: -2 },
  unfolding: 10,
}

export const TIERS: readonly Tier[] = [lowest, low, moderate, heavier]

export const chosenTier = remembering(
  ({ tier }: Rules) => TIERS.find(({ id }) => id === tier) ?? low,
)

/** For a stat or a ruling that only some tiers use. */
export const inTiers = (uses: (tier: Tier) => unknown) => ({
  when: (rules: Rules) => Boolean(uses(chosenTier(rules))),
})

export const stepAt = (table: readonly Step[], yards: number): Step =>
  table.find(({ upTo }) => yards <= upTo) ?? at(table, table.length - 1)
