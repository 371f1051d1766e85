import type { Rules } from '../../definition/game'
import type { SheetKind, Weapon } from '../../definition/sheets'
import { titledOptions } from '../../definition/stats'
import { at } from '../../lookup'
import { RUNS_OUT } from '../../text/values'
import { capitalised, counted } from '../../words'
import { EXTREME, LONG, SCALE, SHORT } from './ranges'
import { settings } from './rulings'

export const SKILLS = ['revolver', 'shotgun', 'rifle'] as const

/** A figure that is null or empty follows the house rule for its kind of gun. */
export interface Gun extends Weapon {
  skill: (typeof SKILLS)[number]
  target: number | null
  shots: number | null
  damage: number[]
  /** The id of its longest range. */
  reach: string
  /** The successes that it loses at Short range or nearer, and at Extreme. */
  shortPenalty: number
  extremePenalty: number
}

/** Each kind's house rules are named here, since a key that is put together is slow to look up. */
function byKind<Value>({ skill }: Gun, revolver: Value, shotgun: Value, rifle: Value): Value {
  return skill === 'revolver' ? revolver : skill === 'shotgun' ? shotgun : rifle
}

export function targetOfGun(gun: Gun, rules: Rules): number {
  const { revolverTarget, shotgunTarget, rifleTarget } = settings(rules)
  return gun.target ?? byKind(gun, revolverTarget, shotgunTarget, rifleTarget)
}

export function ammoCapacity(gun: Gun, rules: Rules): number {
  const { revolverShots, shotgunShots, rifleShots } = settings(rules)
  return gun.shots ?? byKind(gun, revolverShots, shotgunShots, rifleShots)
}

export function damageMap(gun: Gun, rules: Rules): readonly number[] {
  const { revolverDamage, shotgunDamage, rifleDamage } = settings(rules)
  return gun.damage.length > 0
    ? gun.damage
    : byKind(gun, revolverDamage, shotgunDamage, rifleDamage)
}

export const weaponReach = (gun: Gun) => SCALE.bands.findIndex(({ id }) => id === gun.reach)

export function mappedDamage(map: readonly number[], successes: number): number {
  if (successes <= 0) return 0
  return map[successes - 1] ?? at(map, map.length - 1) + Math.ceil((successes - map.length) / 2)
}

export function successesLostAt(gun: Gun, band: number): number {
  if (band <= SHORT) return gun.shortPenalty
  return band === EXTREME ? gun.extremePenalty : band === LONG ? 1 : 0
}

function newGun(name: string, skill: Gun['skill'] = 'revolver'): Gun {
  const reach = skill === 'rifle' ? 'extreme' : 'long'
  return {
    kind: 'weapon',
    name,
    skill,
    target: null,
    shots: null,
    damage: [],
    reach,
    shortPenalty: 0,
    extremePenalty: 1,
  }
}

export const STOCK = SKILLS.map((skill) => newGun(capitalised(skill), skill))

const blank = 'house rule'

export const gun: SheetKind<Gun> = {
  stats: [
    {
      key: 'skill',
      name: 'Skill',
      aliases: ['Type'],
      kind: 'word',
      options: titledOptions(SKILLS),
    },
    {
      key: 'target',
      name: 'Target',
      aliases: ['Difficulty', 'Succeeds on'],
      kind: 'number',
      min: 1,
      max: 10,
      blank,
      hint: 'The lowest face that succeeds',
    },
    {
      key: 'shots',
      ...RUNS_OUT,
      name: 'Shots',
      aliases: ['Capacity', 'Ammo'],
      kind: 'number',
      min: 1,
      max: 100,
      blank,
    },
    {
      key: 'damage',
      name: 'Damage',
      aliases: ['Damage map'],
      kind: 'numbers',
      min: 0,
      max: 100,
      blank,
      hint: 'For 1, 2, 3… successes, as in 1/1/2/3',
    },
    {
      key: 'reach',
      name: 'Range',
      section: 'Range',
      kind: 'word',
      options: SCALE.bands,
      hint: 'The longest that it can shoot at',
    },
    {
      key: 'shortPenalty',
      name: 'Short penalty',
      section: 'Range',
      kind: 'number',
      min: 0,
      max: 10,
      hint: 'Successes lost within 10 m',
    },
    {
      key: 'extremePenalty',
      name: 'Extreme penalty',
      section: 'Range',
      kind: 'number',
      min: 1,
      max: 10,
      hint: 'Successes lost past 100 m',
    },
  ],
  blank: (name) => newGun(name),
  example: 'Rifle, Target 6, Shots 1, Damage 1/2/3',
  summary: (one, rules) =>
    `${targetOfGun(one, rules)}+, ${counted(ammoCapacity(one, rules), 'shot')}, damage ${damageMap(one, rules).join('/')}`,
  derived: (one, rules) => [
    { label: 'Skill', value: capitalised(one.skill) },
    { label: 'Succeeds on', value: `${targetOfGun(one, rules)}+` },
    { label: 'Shots', value: String(ammoCapacity(one, rules)) },
    { label: 'Damage map', value: damageMap(one, rules).join('/') },
    { label: 'Longest range', value: at(SCALE.bands, weaponReach(one)).label },
  ],
}
