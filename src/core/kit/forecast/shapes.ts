/** The encounters that the generator builds, and what it casts them from. */
import type { Casting, Shape } from '../../forecast/forecaster'

/** `might` only orders the generator's search. */
export interface Cast {
  role: 'mook' | 'regular' | 'elite'
  might: number
}

export const ROLES = {
  mook: 'mooks',
  regular: 'trained fighters',
  elite: 'dangerous fighters',
  follower: 'mooks or trained fighters',
}

export const SHAPES: readonly [Shape, ...Shape[]] = [
  {
    id: 'squad',
    name: 'Squad',
    text: 'A few trained fighters, perhaps with some mooks.',
    parts: [
      { role: 'regular', lines: [1, 3], count: [1, 4] },
      { role: 'mook', lines: [0, 1], count: [1, 6] },
    ],
  },
  {
    id: 'horde',
    name: 'Horde',
    text: 'Mooks in numbers.',
    parts: [{ role: 'mook', lines: [1, 3], count: [1, 20] }],
  },
  {
    id: 'elite-pair',
    name: 'Elite pair',
    text: 'Two dangerous fighters.',
    parts: [{ role: 'elite', lines: [2, 2], count: [1, 1] }],
  },
  {
    id: 'leader',
    name: 'Leader with followers',
    text: 'One dangerous fighter, with others around.',
    parts: [
      { role: 'elite', lines: [1, 1], count: [1, 1] },
      { role: 'follower', lines: [1, 3], count: [1, 8] },
    ],
  },
]

export function castingOf(cast: Cast | undefined): Casting {
  if (!cast) return { roles: [], might: 0 }
  return { roles: cast.role === 'elite' ? ['elite'] : [cast.role, 'follower'], might: cast.might }
}
