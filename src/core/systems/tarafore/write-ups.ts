/** The game's rifles as each tier prints them, and our own weapons. */
import type { Settings } from './rulings'
import type { Tier, TierId } from './tiers'
import type { ACTIONS, Armor, FEEDS, SPEEDS } from './words'

export interface WriteUp {
  ours: boolean
  family: 'pocket' | 'pistol' | 'shotgun' | 'rifle' | 'bow'
  caliber: string
  rating: number
  premium: number
  /** Mil-spec surplus ammunition is made for it. */
  surplus: boolean
  capacity: number
  range: number
  /** For Marksmanship, or the only one. */
  accuracy: number
  gunfighting: number
  /** The best armor that it ignores. */
  ignores: Armor
  /** How many of the materials of cover it goes through. */
  pierces: number
  feed: keyof typeof FEEDS
  speed: keyof typeof SPEEDS
  action: keyof typeof ACTIONS
  /** What it adds to Stun and to Wound as a club. */
  club: readonly [stun: number, wound: number]
  hides: string
  weight: string
  cost: string
}

const RIFLE: WriteUp = {
  ours: false,
  family: 'rifle',
  caliber: 'Intermediate rifle',
  rating: 15,
  premium: 18,
  surplus: false,
  capacity: 30,
  range: 300,
  accuracy: 2,
  gunfighting: 0,
  ignores: 'soft',
  pierces: 2,
  feed: 'magazine',
  speed: 'fast',
  action: 'all',
  club: [3, 0],
  hides: 'Tarp or guitar case',
  weight: 'Medium',
  cost: '$750+',
}

const NATO: WriteUp = {
  ...RIFLE,
  caliber: '5.56 NATO',
  rating: 12,
  surplus: true,
  pierces: 1,
  action: 'burst',
  cost: '$1,000+',
}

/** Below the Heavier tier, every assault rifle is the one write-up. */
const BY_TYPE: Partial<Record<TierId, WriteUp>> = {
  lowest: { ...RIFLE, action: 'burst' },
  low: RIFLE,
  moderate: { ...RIFLE, rating: 16, premium: 19, pierces: 1 },
}

const printed = (name: string, particular: WriteUp) => ({
  name,
  in: (tier: Tier) => BY_TYPE[tier.id] ?? particular,
})

type NumberSetting = {
  [Id in keyof Settings]: Settings[Id] extends number ? Id : never
}[keyof Settings]

const ours = (name: string, figure: NumberSetting, own: Partial<WriteUp>) => ({
  name,
  in: (_: Tier, house: Settings): WriteUp => ({
    ...RIFLE,
    ours: true,
    rating: house[figure],
    premium: house[figure] + house.premiumGain,
    speed: 'medium',
    action: 'semi',
    cost: '',
    ...own,
  }),
})

const HANDGUN = {
  family: 'pistol',
  caliber: 'Service pistol',
  range: 50,
  accuracy: 0,
  gunfighting: 1,
  ignores: 'ancient',
  pierces: 1,
  club: [1, -2],
  hides: 'Jacket',
  weight: 'Light',
} as const
const SHOTGUN = {
  family: 'shotgun',
  caliber: '12 gauge',
  range: 50,
  accuracy: 1,
  gunfighting: 1,
} as const
const FULL_POWER = {
  caliber: 'Full-power rifle',
  range: 600,
  gunfighting: -1,
  capacity: 5,
} as const
const BOW = {
  family: 'bow',
  caliber: 'Arrow',
  capacity: 1,
  range: 60,
  accuracy: 0,
  gunfighting: -1,
  ignores: 'none',
  pierces: 0,
  club: [1, -2],
} as const

export const MODELS = {
  'assault-rifle': printed('Assault Rifle', NATO),
  'nato-rifle': printed('NATO Rifle', NATO),
  bullpup: printed('Bullpup', {
    ...NATO,
    hides: 'Backpack',
    club: [2, -1],
    speed: 'medium',
    cost: '$1,500+',
  }),
  'ak-47': printed('AK-47', {
    ...RIFLE,
    caliber: '7.62×39',
    range: 200,
    accuracy: 1,
    speed: 'slow',
    action: 'auto-only',
    cost: '$500+',
  }),
  'ak-74': printed('AK-74', {
    ...RIFLE,
    caliber: '5.45×39',
    rating: 12,
    accuracy: 1,
    pierces: 1,
    speed: 'slow',
    cost: '$700+',
  }),
  'pocket-pistol': ours('Pocket Pistol', 'pocketPistol', {
    ...HANDGUN,
    family: 'pocket',
    caliber: 'Small pistol',
    capacity: 6,
    range: 15,
    accuracy: -1,
    gunfighting: 0,
    hides: 'Pocket',
  }),
  pistol: ours('Pistol', 'pistol', { ...HANDGUN, capacity: 15, speed: 'fast' }),
  revolver: ours('Revolver', 'revolver', { ...HANDGUN, capacity: 6, feed: 'loose' }),
  shotgun: ours('Shotgun', 'slugs', { ...SHOTGUN, capacity: 6, feed: 'loose' }),
  'double-barrel': ours('Double Barrel', 'slugs', { ...SHOTGUN, capacity: 2, feed: 'breech' }),
  'hunting-rifle': ours('Hunting Rifle', 'huntingRifle', {
    ...FULL_POWER,
    accuracy: 3,
    feed: 'loose',
  }),
  'service-rifle': ours('Service Rifle', 'huntingRifle', { ...FULL_POWER, feed: 'clip' }),
  'machine-gun': ours('Machine Gun', 'machineGun', {
    capacity: 100,
    range: 600,
    accuracy: 1,
    gunfighting: -2,
    speed: 'very-slow',
    action: 'auto-only',
    hides: 'Tarp',
    weight: 'Heavy',
  }),
  'anti-materiel': ours('Anti-Materiel Rifle', 'antiMateriel', {
    caliber: 'Heavy rifle',
    capacity: 10,
    range: 1500,
    accuracy: 3,
    gunfighting: -4,
    ignores: 'hard',
    pierces: 3,
    speed: 'slow',
    hides: 'Tarp',
    weight: 'Heavy',
  }),
  bow: ours('Bow', 'bow', { ...BOW, feed: 'arrow', weight: 'Light' }),
  crossbow: ours('Crossbow', 'crossbow', { ...BOW, caliber: 'Bolt', accuracy: 1, feed: 'breech' }),
}

export type Model = keyof typeof MODELS
