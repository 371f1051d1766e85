import { choice, optionalNumber, setters, toggles, type Valued } from '../../../forms/fields'
import type { GearBuilder } from '../../../library/gear-list'
import { bulkFields, property, sheetFields, type Property } from '../../../library/properties'
import { capitalised, listed, quoted, signed } from '../../../words'
import { BAND_NAMES, BANDS, CLOSE, INTIMATE, MEDIUM } from '../bands'
import type { Shapes } from '../campaign/schema'
import type { Quality, Weapon } from '../sheet/schema'
import { readWeapon, weaponText } from '../sheet/weapon-line'
import { weaponCost, costParts, intimatePenalty, targetLimit } from '../sheet/weapons'
import {
  DIE_SIZES,
  QUALITIES,
  QUALITY_IDS,
  SIZES,
  WEAPON_TYPE_IDS,
  WEAPON_TYPES,
} from '../sheet/weapon-traits'

function newWeapon(name: string): Weapon {
  return {
    kind: 'weapon',
    name,
    type: 'long-arm',
    size: 'medium',
    range: MEDIUM,
    attackDie: 6,
    payloadDie: 6,
    qualities: [],
    ammo: 'infinite',
  }
}

const isGameDie = (sides: number) => DIE_SIZES.some((size) => size === sides)

/** The usual sizes, and with them an odd one that was typed or imported. */
export function dieOptions(sizes: readonly number[], current?: number): Valued<number>[] {
  return [...new Set([...sizes, ...(current === undefined ? [] : [current])])]
    .sort((a, b) => a - b)
    .map((value) => ({ value, label: value === 0 ? 'None' : `d${value}` }))
}

const HALF = { span: 6 }
const TYPES = WEAPON_TYPE_IDS.map((value) => ({ value, label: WEAPON_TYPES[value].name }))
const RANGE_OPTIONS = BANDS.map((value) => ({ value, label: BAND_NAMES[value] }))
const SIZE_OPTIONS = SIZES.map((value) => ({ value, label: capitalised(value) }))
const QUALITY_OPTIONS = QUALITY_IDS.map((value) => {
  const { name, letter, cost, text } = QUALITIES[value]
  return { value, label: `${name} (${letter})`, badge: signed(cost), hint: text }
})

const die = (label: string, key: 'attackDie' | 'payloadDie'): Property<Weapon, number> =>
  property(key, (sides, set) => choice(label, sides, dieOptions(DIE_SIZES, sides), set, HALF))

/** These can be set for many weapons at once. */
const DICE_AND_RANGE: Property<Weapon>[] = [
  die('Attack die', 'attackDie'),
  die('Payload die', 'payloadDie'),
  property<Weapon, 'range'>('range', (band, set) =>
    choice('Range', band, RANGE_OPTIONS, set, HALF),
  ),
]

export function weaponWarnings(weapon: Weapon): string[] {
  const has = (quality: Quality) => weapon.qualities.includes(quality)
  const odd = [...new Set([weapon.attackDie, weapon.payloadDie])].filter((die) => !isGameDie(die))
  const blast = has('large-blast') || has('tight-blast')
  return [
    odd.length > 0 &&
      `uses ${listed(odd.map((sides) => `a d${sides}`))}, which the game does not have`,
    weapon.ammo === 0 && 'holds no ammo, so it cannot be used',
    has('large-blast') && has('tight-blast') && 'pays for two blasts, and only the larger counts',
    has('rapid') && blast && 'is Rapid and a blast, and only the larger number of targets counts',
    has('homing') && weapon.range < CLOSE && 'is Homing, which does nothing at Intimate range',
    has('indirect') && weapon.range < CLOSE && 'is Indirect, and Intimate range has no cover',
    weapon.type === 'melee' &&
      weapon.range > INTIMATE &&
      'is a melee weapon that reaches past Intimate range',
  ].flatMap((fault) => (fault ? `${quoted(weapon.name)} ${fault}.` : []))
}

export const WEAPON: GearBuilder<Shapes, Weapon, 'weapons'> = {
  kind: 'weapon',
  lists: ['armory'],
  carriedIn: 'weapons',
  blank: newWeapon,
  summary: weaponText,
  badge: (weapon) => `Cost ${weaponCost(weapon)}`,
  sorts: (weapon) => ({ Cost: weaponCost(weapon), Range: weapon.range }),
  line: {
    example: 'Long Arm, Medium 8R/*/6A, Ammo 8',
    write: weaponText,
    // A line that starts `Name:` brings its own name.
    read: (text, { name }) => readWeapon(text, /^[^,;\n]*:/.test(text) ? undefined : name),
    copied: (weapon) => `${weapon.name}: ${weaponText(weapon)}`,
  },
  sections(weapon, save) {
    const part = setters(weapon, save)
    const setType = (type: Weapon['type']) =>
      save({ ...weapon, type, size: WEAPON_TYPES[type].size })
    const ammo = weapon.ammo === 'infinite' ? null : weapon.ammo
    const setAmmo = (rounds: number | null) => part('ammo')(rounds ?? 'infinite')
    const hint = 'Rounds of use. Leave it empty for infinite.'
    const build = [
      choice('Type', weapon.type, TYPES, setType),
      ...sheetFields(DICE_AND_RANGE, weapon, save),
      choice('Size', weapon.size, SIZE_OPTIONS, part('size'), HALF),
      optionalNumber('Ammo', ammo, 'Infinite', setAmmo, { ...HALF, hint }),
    ]
    const qualities = toggles('Qualities', weapon.qualities, QUALITY_OPTIONS, part('qualities'))
    return [
      { title: 'Build', fields: build },
      { title: 'Qualities', fields: [qualities] },
    ]
  },
  readouts(weapon) {
    const penalty = intimatePenalty(weapon)
    return [
      { label: 'Cost', value: `${weaponCost(weapon)}`, parts: costParts(weapon) },
      { label: 'Targets', value: `${targetLimit(weapon, 0)}` },
      ...(penalty === 0 ? [] : [{ label: 'At Intimate', value: signed(penalty) }]),
    ]
  },
  warnings: weaponWarnings,
  bulk: (weapons, saveEach) => [
    {
      title: 'Weapons',
      hint: 'What you set here is set for all of the chosen weapons.',
      fields: bulkFields(DICE_AND_RANGE, weapons, saveEach),
    },
  ],
}
