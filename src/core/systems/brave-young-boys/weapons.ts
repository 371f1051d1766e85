import type { Rules } from '../../definition/game'
import type { SheetKind, Weapon as Named } from '../../definition/sheets'
import { RUNS_OUT } from '../../text/values'
import { signed } from '../../words'
import { bracketName, CLOSE } from './ranges'
import { MOST_BRACKETS, settings } from './rulings'

const CLASSES = [
  { id: 'sidearm', label: 'Sidearm' },
  { id: 'long-arm', label: 'Long arm' },
  { id: 'heavy', label: 'Heavy' },
  { id: 'melee', label: 'Melee' },
] as const

export interface Weapon extends Named {
  class: (typeof CLASSES)[number]['id']
  unaimed: number
  aimed: number
  /** The multiplier, in place of the house rule's. */
  damage: number | null
  /** The farthest bracket, if it has one. */
  range: number | null
  /** Attacks between reloads, if it needs them. */
  magazine: number | null
  lightweight: boolean
}

export const isGun = (weapon: Weapon) => weapon.class !== 'melee'
export const isLarge = (weapon: Weapon) => weapon.class === 'long-arm' || weapon.class === 'heavy'
export const weaponReach = (weapon: Weapon) => (isGun(weapon) ? (weapon.range ?? Infinity) : CLOSE)
export const ammoCapacity = (weapon: Weapon) => (isGun(weapon) ? (weapon.magazine ?? 0) : 0)

export function damageMultiplier(weapon: Weapon, rules: Rules): number {
  return weapon.damage ?? (isGun(weapon) ? settings(rules).gunDamage : settings(rules).knifeDamage)
}

function blank(name: string): Weapon {
  const figures = { unaimed: 0, aimed: 0, damage: null, range: null, magazine: null }
  return { kind: 'weapon', name, class: 'sidearm', ...figures, lightweight: false }
}

export const KNIFE: Weapon = { ...blank('Knife'), class: 'melee' }

const GUNS: [string, Weapon['class'], number, number, number | null, number, number, boolean][] = [
  // Name, class, unaimed, aimed, damage, range, magazine, Lightweight.
  ['Assault Rifle', 'long-arm', 1, 3, null, 3, 6, false],
  ['Pistol', 'sidearm', 1, 2, 1, 2, 5, true],
  ['SMG', 'sidearm', 2, 2, null, 2, 4, true],
  ['Shotgun', 'long-arm', 3, 4, 3, 1, 4, false],
  ['Sniper Rifle', 'long-arm', -2, 4, 3, 4, 3, false],
  ['LMG', 'heavy', 0, 3, null, 3, 15, false],
  ['Rocket Launcher', 'heavy', -2, 1, 6, 3, 1, false],
]

export const STOCK: readonly Weapon[] = [
  ...GUNS.map(([name, kind, unaimed, aimed, damage, range, magazine, lightweight]) => ({
    ...blank(name),
    ...{ class: kind, unaimed, aimed, damage, range, magazine, lightweight },
  })),
  KNIFE,
]

const reachText = (weapon: Weapon, rules: Rules) =>
  weaponReach(weapon) === Infinity ? 'any range' : bracketName(weaponReach(weapon), rules)
const accuracyText = (weapon: Weapon) =>
  (isGun(weapon) ? [weapon.unaimed, weapon.aimed] : [weapon.unaimed]).map(signed).join('/')

const accuracy = { kind: 'number', min: -100, max: 100, hint: 'Dice added to Combat.' } as const

export const weapon: SheetKind<Weapon> = {
  stats: [
    { key: 'class', name: 'Class', kind: 'word', options: CLASSES },
    { key: 'unaimed', name: 'Unaimed', ...accuracy },
    { key: 'aimed', name: 'Aimed', ...accuracy },
    {
      key: 'damage',
      name: 'Damage',
      aliases: ['Multiplier'],
      around: /^[x×] ?(?=\d)/i,
      hint: 'For each net success.',
      kind: 'number',
      min: 1,
      max: 100,
      blank: 'house rule',
    },
    {
      key: 'range',
      name: 'Range',
      hint: 'The farthest bracket, from 1.',
      kind: 'number',
      min: 1,
      max: MOST_BRACKETS,
      blank: 'any',
      words: { close: 1, near: 2, far: 3, distant: 4 },
    },
    {
      key: 'magazine',
      ...RUNS_OUT,
      name: 'Magazine',
      hint: 'Attacks between reloads.',
      kind: 'number',
      min: 1,
      max: 1000,
      blank: 'endless',
    },
    { key: 'lightweight', name: 'Lightweight', hint: 'Can move while aimed.', kind: 'flag' },
  ],
  blank,
  example: 'Class Long arm, Unaimed 1, Aimed 3, Damage 2, Range 3, Magazine 8',
  summary: (one, rules) =>
    `${accuracyText(one)}, ×${damageMultiplier(one, rules)}, ${reachText(one, rules)}${one.lightweight ? ', light' : ''}`,
  derived: (one, rules) => [
    { label: isGun(one) ? 'Unaimed/aimed' : 'Accuracy', value: accuracyText(one) },
    { label: 'Damage', value: `×${damageMultiplier(one, rules)}` },
    { label: 'Reaches', value: reachText(one, rules) },
    ...(ammoCapacity(one) > 0 ? [{ label: 'Magazine', value: String(ammoCapacity(one)) }] : []),
  ],
}
