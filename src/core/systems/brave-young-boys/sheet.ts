import type { Rules } from '../../definition/game'
import type { Character, Derived, Sheets } from '../../definition/sheets'
import type { Stat } from '../../definition/stats'
import { part, type Part } from '../../fight/parts'
import { quoted } from '../../words'
import { readExtras, type Boost } from './perks'
import { settings } from './rulings'
import { isGun, isLarge, damageMultiplier, STOCK, weapon, type Weapon } from './weapons'

export const TYPES = [
  { id: 'named', label: 'Named' },
  { id: 'elite', label: 'Elite mook' },
  { id: 'mook', label: 'Mook' },
] as const

export interface Sheet extends Character<Weapon> {
  combat: number
  power: number
  appeal: number
  type: (typeof TYPES)[number]['id']
  actions: number
  bodyArmor: number
  /** In place of the whole rating. */
  armor: number | null
  /** The condition that is offered first. */
  breaks: 'berserk' | 'cowardice'
  stoppingPower: number
  sleightOfHand: number
  fastMover: number
  calm: number
  overkill: boolean
  perks: string
  killstreaks: string
}

export const TRACK = ['OK', 'Bruised', 'Wounded', 'Dead'] as const
export const PRO = 2
const POINTS = 15
const LOWEST_LIMIT = 5

export const isNamed = (sheet: Sheet) => sheet.type === 'named'
export const canBreak = (sheet: Sheet) => isNamed(sheet) && sheet.calm < PRO
export const maxHealth = (sheet: Sheet) => (isNamed(sheet) ? sheet.power * (TRACK.length - 1) : 1)

export function perkBoost(sheet: Sheet, boost: Boost, parts?: Part[]): number {
  return sheet.perks === '' ? 0 : sumOfPerks(sheet, boost, parts)
}

function sumOfPerks(sheet: Sheet, boost: Boost, parts?: Part[]): number {
  let total = 0
  for (const { name, boosts } of readExtras(sheet).perks) total += part(parts, name, boosts[boost])
  return total
}

export function sheetArmor(sheet: Sheet, rules: Rules, parts?: Part[]): number {
  if (sheet.armor !== null) return part(parts, 'Listed', sheet.armor)
  return (
    part(parts, 'Appeal', sheet.appeal) +
    part(parts, 'body armor', sheet.bodyArmor) +
    part(parts, 'elite', sheet.type === 'elite' ? settings(rules).eliteArmor : 0, 'mooks') +
    perkBoost(sheet, 'armor', parts)
  )
}

export function sheetLimit(sheet: Sheet, parts?: Part[]): number {
  const label = sheet.power < LOWEST_LIMIT ? 'At least' : 'Power'
  return part(parts, label, Math.max(LOWEST_LIMIT, sheet.power)) + perkBoost(sheet, 'limit', parts)
}

export function sheetMultiplier(sheet: Sheet, arm: Weapon, rules: Rules, parts?: Part[]): number {
  return (
    part(
      parts,
      arm.name,
      damageMultiplier(arm, rules),
      arm.damage === null ? 'weapons' : undefined,
    ) +
    part(parts, 'Stopping Power', sheet.stoppingPower) +
    perkBoost(sheet, 'damage', parts)
  )
}

export function loadWarnings({ weapons, overkill }: Sheet): string[] {
  return [
    weapons.filter(isGun).length > 2 && 'A character has at most two guns.',
    weapons.filter(isLarge).length > 1 &&
      !overkill &&
      'A second long arm or heavy weapon takes the Overkill perk.',
  ].filter((warning) => warning !== false)
}

function warnings(sheet: Sheet): string[] {
  const stats = [sheet.combat, sheet.power, sheet.appeal]
  const total = sheet.combat + sheet.power + sheet.appeal
  const build = [
    total !== POINTS &&
      `A default character has ${POINTS} points in stats, and these have ${total}.`,
    new Set(stats).size < stats.length && 'No two stats may be the same.',
    stats.some((stat) => stat < 3 || stat > 9) && 'Stats run from 3 to 9.',
  ]
  return [
    ...(isNamed(sheet) ? build : []),
    ...loadWarnings(sheet),
    sheet.armor !== null &&
      sheet.armor < sheet.appeal &&
      'Armor takes the place of Appeal. To add to it, use Body armor.',
    ...readExtras(sheet).killstreaks.map(
      ({ kills, name }) => kills === null && `Start ${quoted(name)} with the kills that earn it.`,
    ),
  ].filter((warning) => warning !== false)
}

function derived(sheet: Sheet, rules: Rules): Derived[] {
  const limit: Part[] = []
  const steps = TRACK.slice(1).map((label, index) => ({
    label: `${label} at`,
    value: `${sheet.power * (TRACK.length - 2 - index)} left`,
  }))
  return [
    canBreak(sheet)
      ? { label: 'Breaks above', value: `${sheetLimit(sheet, limit)} AP`, parts: limit }
      : { label: 'Breaks', value: 'never' },
    ...(isNamed(sheet) ? steps : [{ label: 'Dead at', value: 'any damage' }]),
    ...sheet.weapons.map((arm) => {
      const dice = sheet.combat + perkBoost(sheet, 'dice')
      const aimed = isGun(arm) ? `/${dice + arm.aimed}` : ''
      return {
        label: arm.name,
        value: `${dice + arm.unaimed}${aimed} dice ×${sheetMultiplier(sheet, arm, rules)}`,
      }
    }),
  ]
}

const number = (key: string, name: string, min: number, max: number, hint?: string) =>
  ({ key, name, kind: 'number', min, max, hint }) as const

const perk = (key: string, name: string, max: number, hint: string): Stat => ({
  ...number(key, name, 0, max, hint),
  section: 'Perks',
  aliases: [`${name} Lv.`, `${name} Lv`],
  bare: 1,
  ...(max === PRO && { words: { pro: PRO } }),
})

const STATS: Stat[] = [
  number('combat', 'Combat', 0, 100),
  number('power', 'Power', 1, 1000),
  number('appeal', 'Appeal', 0, 100),
  { ...number('actions', 'Actions', 1, 30), ungraded: true },
  { key: 'type', name: 'Type', kind: 'word', options: TYPES, alone: true },
  {
    key: 'breaks',
    name: 'Breaks into',
    unprinted: true,
    kind: 'word',
    options: [
      { id: 'berserk', label: 'Berserk' },
      { id: 'cowardice', label: 'Cowardice' },
    ],
  },
  {
    ...number('bodyArmor', 'Body armor', 0, 100, 'Adds to Appeal.'),
    aliases: ['Body armour', 'Extra armor'],
    unprinted: true,
  },
  { ...number('armor', 'Armor', 0, 1000, 'The whole rating.'), blank: 'by Appeal' },
  perk('stoppingPower', 'Stopping Power', 5, '+1 to multipliers for each level, up to 5.'),
  perk('sleightOfHand', 'Sleight of Hand', PRO, '1: a free reload. 2: two, or switches.'),
  perk('fastMover', 'Fast Mover', PRO, '1: a free move. 2: free cover too.'),
  perk('calm', 'Calm Under Fire', PRO, '1: may be Tactical. 2: never breaks.'),
  { key: 'overkill', name: 'Overkill', section: 'Perks', kind: 'flag', hint: 'Two large guns.' },
  {
    key: 'perks',
    name: 'Custom perks',
    aliases: ['Custom perk'],
    section: 'Perks',
    kind: 'text',
    hint: 'Such as “Flak Vest: +1 armor / Linguist”. A + or − on dice, damage, armor, limit or initiative takes effect.',
  },
  {
    key: 'killstreaks',
    name: 'Killstreaks',
    aliases: ['Killstreak'],
    section: 'Perks',
    kind: 'text',
    hint: 'Kills, then the reward: “3 Drone: +1 dice / 5 Airstrike: 8 damage”. Damage strikes a whole group.',
  },
]

export const sheets: Sheets<Sheet> = {
  weapon,
  stock: STOCK,
  character: {
    stats: STATS,
    blank: (name) => ({
      kind: 'character',
      name,
      combat: 3,
      power: 3,
      appeal: 3,
      actions: 3,
      type: 'named',
      breaks: 'berserk',
      bodyArmor: 0,
      armor: null,
      stoppingPower: 0,
      sleightOfHand: 0,
      fastMover: 0,
      calm: 0,
      overkill: false,
      perks: '',
      killstreaks: '',
      weapons: [],
    }),
    example: 'Combat 4, Appeal 2, Type Mook, Assault Rifle',
    summary(sheet, rules) {
      const body = isNamed(sheet)
        ? `Power ${sheet.power}`
        : sheet.type === 'elite'
          ? 'elite'
          : 'mook'
      const arm = sheet.weapons[0]?.name ?? 'only a knife'
      return `Combat ${sheet.combat}, ${body}, armor ${sheetArmor(sheet, rules)}, ${arm}`
    },
    derived,
    warnings,
  },
}
