import { sumParts, type Part } from '../../../fight/parts'
import { BAND_NAMES, INTIMATE } from '../bands'
import type { Size, Weapon } from './schema'
import { QUALITIES } from './weapon-traits'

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
  return sumParts(costParts(weapon))
}
