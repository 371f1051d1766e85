/** The sizes, dice, types and qualities that a weapon can have. */
import { tableIds } from '../../../lookup'

export const SIZES = ['small', 'medium', 'large'] as const

/** The die sizes that the game uses. */
export const DIE_SIZES = [4, 6, 8, 10, 12, 20] as const

/** Each type's name, and its size unless the weapon says otherwise. */
export const WEAPON_TYPES = {
  melee: { name: 'Melee', size: 'small' },
  handgun: { name: 'Handgun', size: 'small' },
  'long-arm': { name: 'Long Arm', size: 'medium' },
  heavy: { name: 'Heavy', size: 'large' },
  thrown: { name: 'Thrown', size: 'small' },
  crazy: { name: 'Crazy', size: 'small' },
} as const

export const WEAPON_TYPE_IDS = tableIds(WEAPON_TYPES)

/** `die` is the die that a quality's letter is written beside. */
export const QUALITIES = {
  indirect: {
    name: 'Indirect',
    letter: 'I',
    die: 'attack',
    cost: 2,
    text: 'Halves the target’s cover.',
  },
  homing: {
    name: 'Homing',
    letter: 'H',
    die: 'attack',
    cost: 10,
    text: 'Halves the target’s dodge at Close range or farther.',
  },
  melee: {
    name: 'Melee',
    letter: 'M',
    die: 'attack',
    cost: 5,
    text: 'Halves the target’s dodge at Intimate range.',
  },
  rapid: {
    name: 'Rapid',
    letter: 'R',
    die: 'attack',
    cost: 5,
    text: 'One roll attacks two targets in a group.',
  },
  surprise: {
    name: 'Surprise',
    letter: '!',
    die: 'attack',
    cost: 5,
    text: 'No dodge die against its first use, and −1 defence after that.',
  },
  piercing: {
    name: 'Armor piercing',
    letter: 'A',
    die: 'payload',
    cost: 2,
    text: 'Halves the target’s armor.',
  },
  'large-blast': {
    name: 'Large Blast',
    letter: 'L',
    die: 'payload',
    cost: 8,
    text: 'Hits up to five targets in two groups that stand together.',
  },
  delay: {
    name: 'Delay',
    letter: 'D',
    die: 'payload',
    cost: 8,
    text: 'The payload waits, and is set off at any time in the next round.',
  },
  fire: {
    name: 'Fire',
    letter: 'F',
    die: 'payload',
    cost: 4,
    text: 'A target that takes damage burns for half as many dice each round.',
  },
  'tight-blast': {
    name: 'Tight Blast',
    letter: 'T',
    die: 'payload',
    cost: 4,
    text: 'Hits up to three targets in a group.',
  },
}

export const QUALITY_IDS = tableIds(QUALITIES)
