import type { Rules } from '../../definition/game'
import type * as kit from '../../definition/sheets'
import { titledOptions, type Stat } from '../../definition/stats'
import { RUNS_OUT } from '../../text/values'
import { capitalised, signed } from '../../words'
import { settings } from './rulings'

/** Weakest first. */
export const CLASSES = ['none', 'light', 'medium', 'heavy', 'vehicle', 'tank'] as const
export type Class = (typeof CLASSES)[number]
export const classRank = (one: Class) => CLASSES.indexOf(one)

const TYPES = ['gun', 'thrown', 'launched', 'melee'] as const
const BURSTS = ['none', '1d2', '1d3', '1d4', '1d6', '1d8', '1d10', '1d12'] as const

export interface Weapon extends kit.Weapon {
  type: (typeof TYPES)[number]
  mod: number
  /** Normal and longest, in feet. */
  range: number[]
  penetration: Class
  ammo: number | null
  auto: (typeof BURSTS)[number]
  buckshot: boolean
  stuns: boolean
  heavy: boolean
  /** Close and far, in feet. */
  area: number[]
  dud: number
  inaccurate: boolean
  /** Its close area is a cone that goes through walls and any armor. */
  penetrating: boolean
}

const blank = (name: string): Weapon => ({
  kind: 'weapon',
  name,
  type: 'gun',
  mod: 0,
  range: [],
  penetration: 'none',
  ammo: null,
  auto: 'none',
  buckshot: false,
  stuns: false,
  heavy: false,
  area: [],
  dud: 0,
  inaccurate: false,
  penetrating: false,
})

type More = Partial<Weapon>
const gun = (
  name: string,
  mod: number,
  range: number[],
  penetration: Class,
  ammo: number,
  more?: More,
): Weapon => ({ ...blank(name), mod, range, penetration, ammo, ...more })
const explosive = (name: string, type: Weapon['type'], area: number[], more?: More): Weapon => ({
  ...blank(name),
  type,
  area,
  ...more,
})
const melee = (name: string, mod: number, penetration: Class, more?: More): Weapon => ({
  ...blank(name),
  type: 'melee',
  mod,
  penetration,
  ...more,
})

export const UNARMED = melee('Unarmed', -2, 'none')
export const BUTT = melee('Rifle Butt/Pistol Pommel', -1, 'none')

export const STOCK: readonly Weapon[] = [
  gun('Pistol', 0, [30, 100], 'none', 20),
  gun('Heavy Pistol', 0, [40, 120], 'light', 10),
  gun('Stun Gun', 0, [5, 20], 'none', 1, { stuns: true }),
  gun('PCC', 0, [50, 150], 'none', 20),
  gun('SMG', 0, [50, 150], 'none', 30, { auto: '1d6' }),
  gun('PDW', 0, [40, 120], 'light', 30, { auto: '1d6' }),
  gun('Light Rifle', 0, [100, 300], 'medium', 10),
  gun('Assault Rifle', 0, [100, 300], 'medium', 30, { auto: '1d4' }),
  gun('LMG', 0, [100, 300], 'medium', 100, { auto: '1d4', heavy: true }),
  gun('Rifle', 1, [150, 450], 'heavy', 5),
  gun('Battle Rifle', 1, [150, 450], 'heavy', 20, { auto: '1d3' }),
  gun('Sniper Rifle', 1, [200, 600], 'vehicle', 5, { heavy: true }),
  gun('Shotgun', 0, [30, 100], 'none', 8, { buckshot: true }),
  gun('Combat Shotgun', 0, [25, 75], 'none', 10, { buckshot: true, auto: '1d2' }),
  explosive('Stun Grenade', 'thrown', [20], { stuns: true }),
  explosive('Improvised Explosive', 'thrown', [5, 10], { dud: 10 }),
  explosive('Grenade', 'thrown', [20, 40]),
  explosive('Grenade Launcher', 'launched', [10, 20], { ammo: 6 }),
  explosive('Grenade Launcher Attachment', 'launched', [10, 20], { ammo: 1 }),
  explosive('RPG', 'launched', [30, 20], { inaccurate: true, penetrating: true }),
  melee('Taser', 0, 'none', { stuns: true }),
  UNARMED,
  BUTT,
  melee('Brass Knuckles', -1, 'none'),
  melee('Club', -1, 'light'),
  melee('Knife', 0, 'light'),
  melee('Hatchet', 0, 'medium'),
  melee('Sword', 1, 'medium'),
  melee('Battleaxe', 1, 'heavy', { heavy: true }),
]

export const SHORT_NAMES = {
  Stun: 'Stun Grenade',
  Improvised: 'Improvised Explosive',
  'Rifle Butt': BUTT.name,
  'Pistol Pommel': BUTT.name,
}

export const explodes = ({ type }: Weapon) => type === 'thrown' || type === 'launched'
/** The bullets in a burst, or 1 without full-auto. */
export const burstSize = ({ auto }: Weapon) => (auto === 'none' ? 1 : Number(auto.slice(2)))
export const normalRange = ({ range }: Weapon) => range[0] ?? Infinity
export const longestRange = ({ range }: Weapon) => range.at(-1) ?? Infinity

/** 0 for a weapon that never runs out. */
export function ammoCapacity(weapon: Weapon, rules: Rules): number {
  if (weapon.type === 'melee') return 0
  if (weapon.ammo !== null || weapon.type === 'gun') return weapon.ammo ?? 0
  return settings(rules)[weapon.type === 'thrown' ? 'grenades' : 'rockets']
}

function weaponTraits(weapon: Weapon): string[] {
  return [
    weapon.stuns && 'stuns',
    !weapon.stuns && weapon.mod !== 0 && `wound ${signed(weapon.mod)}`,
    weapon.auto !== 'none' && `auto ${weapon.auto}`,
    weapon.buckshot && '1d4 wounds up close',
    weapon.dud > 0 && `${weapon.dud}% dud`,
    weapon.inaccurate && 'inaccurate',
    weapon.penetrating && 'penetrating cone',
    weapon.heavy && 'heavy',
  ].filter((trait) => trait !== false)
}

function summary(weapon: Weapon): string {
  const reach =
    weapon.type === 'melee'
      ? 'Melee'
      : weapon.range.length > 0
        ? `${weapon.range.join('/')} ft`
        : 'Any range'
  const first = explodes(weapon)
    ? [`${capitalised(weapon.type)}, area ${weapon.area.join('/') || 0} ft`]
    : [reach, `pen. ${weapon.penetration}`]
  return [...first, ...weaponTraits(weapon)].join(', ')
}

const flag = (key: keyof Weapon, section: string, hint: string): Stat => ({
  key,
  name: capitalised(key),
  kind: 'flag',
  section,
  hint,
})
const feet = { kind: 'numbers', min: 0, max: 100_000, around: / ?(?:ft|feet|radius)\b/gi } as const

export const weapon: kit.SheetKind<Weapon> = {
  stats: [
    { key: 'type', name: 'Type', kind: 'word', options: titledOptions(TYPES) },
    { key: 'mod', name: 'Wound mod', aliases: ['Mod', 'Wound'], kind: 'number', min: -10, max: 10 },
    {
      key: 'ammo',
      ...RUNS_OUT,
      name: 'Ammo',
      kind: 'number',
      min: 1,
      max: 10_000,
      blank: 'usual',
      hint: 'Left blank, a gun never runs out and an explosive follows the house rule.',
    },
    {
      key: 'range',
      name: 'Range',
      ...feet,
      blank: 'any',
      hint: 'Normal and longest, in feet: 30/100.',
    },
    {
      key: 'penetration',
      name: 'Penetration',
      aliases: ['Pen'],
      kind: 'word',
      options: titledOptions(CLASSES.slice(0, -1)),
    },
    flag('stuns', 'Stats', 'A roll against stun, in place of wounds.'),
    flag('heavy', 'Stats', 'Awkward to carry. It has no penalty.'),
    {
      key: 'auto',
      name: 'Full-auto',
      aliases: ['Full auto'],
      section: 'Guns',
      kind: 'word',
      options: titledOptions(BURSTS),
    },
    flag('buckshot', 'Guns', '1d4 wounds within its normal range.'),
    {
      key: 'area',
      name: 'Area',
      section: 'Explosives',
      ...feet,
      hint: 'Close and far, in feet: 20/40.',
    },
    {
      key: 'dud',
      name: 'Dud',
      section: 'Explosives',
      kind: 'number',
      min: 0,
      max: 100,
      around: / ?%$/,
      hint: 'Its chance in 100 of not going off.',
    },
    flag('inaccurate', 'Explosives', 'Half skill at anything smaller than a car.'),
    flag(
      'penetrating',
      'Explosives',
      'The close area is a cone, which goes through walls and tanks.',
    ),
  ],
  blank,
  example: 'Heavy Pistol, Wound mod 1, Range 40/120, Ammo 6',
  summary,
  derived: (one, rules) => [
    { label: 'In use', value: summary(one) },
    { label: 'Ammo', value: String(ammoCapacity(one, rules) || 'no limit') },
  ],
  warnings: (one) =>
    [
      (one.range.length > 2 || normalRange(one) > longestRange(one)) &&
        'Range takes the normal range and then the longest, as in 30/100.',
      explodes(one) &&
        (one.area.length < 1 || one.area.length > 2) &&
        'An explosive needs an area, as in 20/40.',
      one.type !== 'gun' &&
        (one.auto !== 'none' || one.buckshot) &&
        'Full-auto and buckshot work only on a gun.',
    ].filter((warning) => warning !== false),
}
