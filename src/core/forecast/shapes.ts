/** The encounters that the generator builds, unless a system has shapes of its own. */
import type { Casting, Shape } from '../definition/tactics'

const ROLES: Readonly<Record<string, string>> = {
  mook: 'mooks',
  regular: 'trained fighters',
  elite: 'dangerous fighters',
  follower: 'mooks or trained fighters',
}

const SHAPES: readonly [Shape, ...Shape[]] = [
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

export const USUAL_GENERATOR = { shapes: SHAPES, roles: ROLES }

export const CANNOT_FIGHT: Casting = { roles: [], might: 0 }

/** The roles that a fighter of this grade can take in the usual shapes. */
export function castAs(grade: 'mook' | 'regular' | 'elite', might: number): Casting {
  return { roles: grade === 'elite' ? [grade] : [grade, 'follower'], might }
}
