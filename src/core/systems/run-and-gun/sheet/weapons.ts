import { sumOf, type Part } from '../../../encounter/parts'
import { tableIds } from '../../../lookup'
import { BAND_NAMES, INTIMATE } from '../bands'
import type { Size, Weapon } from './schema'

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

export const FISTS: Weapon = {
  kind: 'weapon',
  name: 'Fists',
  type: 'melee',
  size: 'small',
  range: INTIMATE,
  attackDie: 4,
  payloadDie: 4,
  qualities: [],
  ammo: 'infinite',
}
export const RAM: Weapon = {
  ...FISTS,
  name: 'Ram',
  attackDie: 6,
  payloadDie: 8,
  qualities: ['melee'],
}

/** What a weapon's size takes off an attack at Intimate range. */
export function intimatePenalty({ type, size }: Weapon): number {
  if (type === 'melee') return size === 'large' ? -2 : 0
  return size === 'large' ? -5 : size === 'medium' ? -2 : 0
}

/** How many targets one attack can have. Rapid and a blast do not multiply. */
export function targetLimit({ qualities }: Weapon, extraRapidTargets: number): number {
  const blast = qualities.includes('large-blast') ? 5 : qualities.includes('tight-blast') ? 3 : 1
  return Math.max(blast, qualities.includes('rapid') ? 2 + extraRapidTargets : 1)
}

const RANGE_COSTS = [0, 2, 4, 8] as const
const SIZE_COSTS: Record<Size, number> = { small: 4, medium: 2, large: 1 }
const CRAZY_SIZE_COSTS: Record<Size, number> = { small: 2, medium: 1, large: 0 }
const AMMO_TIERS = [1, 4, 8, 12]
const INFINITE_AMMO_COST = 5

/** Ammo between two tiers pays for the higher, and more than 12 pays as infinite. */
function ammoCost(ammo: Weapon['ammo']): number {
  const tier = ammo === 'infinite' ? -1 : AMMO_TIERS.findIndex((most) => ammo <= most)
  return tier < 0 ? INFINITE_AMMO_COST : tier
}

/** The weapon creation formula, term by term. */
export function costParts(weapon: Weapon): Part[] {
  const sizeCosts = weapon.type === 'crazy' ? CRAZY_SIZE_COSTS : SIZE_COSTS
  return [
    { label: `Attack d${weapon.attackDie}`, value: weapon.attackDie * 5 },
    { label: `Payload d${weapon.payloadDie}`, value: weapon.payloadDie * 2 },
    { label: `Size ${weapon.size}`, value: sizeCosts[weapon.size] },
    { label: `Range ${BAND_NAMES[weapon.range]}`, value: RANGE_COSTS[weapon.range] },
    { label: `Ammo ${weapon.ammo}`, value: ammoCost(weapon.ammo) },
    ...weapon.qualities.map((id) => ({ label: QUALITIES[id].name, value: QUALITIES[id].cost })),
  ]
}

export function weaponCost(weapon: Weapon): number {
  return sumOf(costParts(weapon))
}
