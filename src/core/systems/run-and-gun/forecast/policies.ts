import type { Policy } from '../../../definition/tactics'

/** How a side plays. */
export interface SidePolicy extends Policy {
  /** It picks the target where it does most good. Otherwise it picks any that it can hurt. */
  focuses: boolean
  /** It spends points and items, takes hits for allies, and concentrates fire against armor. */
  teamwork: boolean
}

export const POLICIES: readonly [SidePolicy, ...SidePolicy[]] = [
  {
    id: 'focus',
    name: 'Focus fire',
    text: 'Everyone shoots where it removes the most danger, and the side works as a team.',
    focuses: true,
    teamwork: true,
  },
  {
    id: 'spread',
    name: 'Spread out',
    text: 'Everyone picks at random among the targets that they can hurt, and the side works as a team.',
    focuses: false,
    teamwork: true,
  },
  {
    id: 'careless',
    name: 'Careless',
    text: 'Random targets and no teamwork: no points, no items, no concentrated fire, no hits taken.',
    focuses: false,
    teamwork: false,
  },
]
