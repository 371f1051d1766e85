/** The game's graded words. Where a number stands for one, it is the position in its list. */
export const DEGREES = ['None', 'Slight', 'Partial', 'Full', 'Total'] as const
export const TOTAL = 4

/** What cover is made of, weakest first. */
export const MATERIALS = [
  { id: 'flimsy', label: 'Flimsy', examples: 'car doors, interior walls' },
  { id: 'light', label: 'Light', examples: 'wheel wells, small trees, furniture' },
  { id: 'medium', label: 'Medium', examples: 'engine blocks, large trees, brick, sandbags' },
  { id: 'solid', label: 'Solid', examples: 'stops everything' },
] as const
export const SOLID = 3

export const ARMORS = ['none', 'ancient', 'soft', 'hard'] as const
export type Armor = (typeof ARMORS)[number]

export const GRADES = ['Graze', 'Basic hit', 'Special hit', 'Exceptional hit'] as const
export const STUNS = ['not stunned', 'dazed', 'loses a turn', 'unconscious'] as const
export const UNCONSCIOUS = 3
export const WOUNDS = ['a scratch', 'light wound', 'serious wound', 'mortal wound', 'dead'] as const
export const MORTAL = 3
export const DEAD = 4

export const MODES = { single: 'Single shot', burst: 'Burst', auto: 'Full-auto' } as const
export type Mode = keyof typeof MODES

export const AMMO = ['cheap', 'premium', 'surplus', 'slugs', 'buckshot', 'birdshot'] as const
export type Ammo = (typeof AMMO)[number]

export const SPEEDS = { fast: 7, medium: 10, slow: 13, 'very-slow': 16 } as const

export const FEEDS = {
  magazine: 'Magazine',
  clip: 'Stripper clip',
  loose: 'Loose rounds',
  breech: 'Breech',
  arrow: 'Arrows',
} as const

/** The fire modes that each kind of action has. */
export const ACTIONS = {
  semi: ['single'],
  burst: ['single', 'burst'],
  auto: ['single', 'auto'],
  all: ['single', 'burst', 'auto'],
  'auto-only': ['auto'],
} as const satisfies Record<string, readonly Mode[]>

/** The penalty for firing blind, which is the worst that visibility can be. */
export const BLIND = 9
