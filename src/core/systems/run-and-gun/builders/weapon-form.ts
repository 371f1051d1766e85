import type { SaveEach } from '../../../definition/builders'
import { choice, optionalNumber, setters, toggles, type Valued } from '../../../forms/fields'
import type { Section } from '../../../forms/model'
import { bulkField } from '../../../library/bulk-field'
import type { Change, Form, Save, Warning } from '../../../library/form'
import type { GearKind } from '../../../library/gear-list'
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

const TYPES = WEAPON_TYPE_IDS.map((value) => ({ value, label: WEAPON_TYPES[value].name }))
const RANGE_OPTIONS = BANDS.map((value) => ({ value, label: BAND_NAMES[value] }))
const SIZE_OPTIONS = SIZES.map((value) => ({ value, label: capitalised(value) }))
const QUALITY_OPTIONS = QUALITY_IDS.map((value) => {
  const { name, letter, cost, text } = QUALITIES[value]
  return { value, label: `${name} (${letter})`, badge: signed(cost), hint: text }
})

function weaponSections(weapon: Weapon, save: Save<Weapon>): Section<Change>[] {
  const part = setters(weapon, save)
  const die = (label: string, key: 'attackDie' | 'payloadDie') =>
    choice(label, weapon[key], dieOptions(DIE_SIZES, weapon[key]), part(key), { span: 6 })
  return [
    {
      title: 'Build',
      fields: [
        choice('Type', weapon.type, TYPES, (type) =>
          save({ ...weapon, type, size: WEAPON_TYPES[type].size }),
        ),
        die('Attack die', 'attackDie'),
        die('Payload die', 'payloadDie'),
        choice('Range', weapon.range, RANGE_OPTIONS, part('range'), { span: 6 }),
        choice('Size', weapon.size, SIZE_OPTIONS, part('size'), { span: 6 }),
        optionalNumber(
          'Ammo',
          weapon.ammo === 'infinite' ? null : weapon.ammo,
          'Infinite',
          (ammo) => part('ammo')(ammo ?? 'infinite'),
          { span: 6, hint: 'Rounds of use. Leave it empty for infinite.' },
        ),
      ],
    },
    {
      title: 'Qualities',
      fields: [toggles('Qualities', weapon.qualities, QUALITY_OPTIONS, part('qualities'))],
    },
  ]
}

export function weaponWarnings(weapon: Weapon): Warning[] {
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
  ].flatMap((fault) => (fault ? [{ text: `${quoted(weapon.name)} ${fault}.` }] : []))
}

function weaponForm(weapon: Weapon, save: Save<Weapon>): Form {
  const penalty = intimatePenalty(weapon)
  return {
    sections: weaponSections(weapon, save),
    figures: [
      {
        figures: [
          { label: 'Cost', value: `${weaponCost(weapon)}`, parts: costParts(weapon) },
          { label: 'Targets', value: `${targetLimit(weapon, 0)}` },
          ...(penalty === 0 ? [] : [{ label: 'At Intimate', value: signed(penalty) }]),
        ],
      },
    ],
    warnings: weaponWarnings(weapon),
    line: {
      text: weaponText(weapon),
      example: 'Long Arm, Medium 8R/*/6A, Ammo 8',
      whole: `${weapon.name}: ${weaponText(weapon)}`,
      // A line that starts `Name:` brings its own name.
      read: (text) => save(readWeapon(text, /^[^,;\n]*:/.test(text) ? undefined : weapon.name)),
    },
    weapon: weaponText(weapon),
  }
}

function bulkSection(weapons: readonly Weapon[], saveEach: SaveEach<Weapon>): Section<Change> {
  const field = (label: string, key: 'attackDie' | 'payloadDie' | 'range') =>
    bulkField(
      weapons.map((weapon) => weapon[key]),
      (value) =>
        choice(
          label,
          value,
          key === 'range' ? RANGE_OPTIONS : dieOptions(DIE_SIZES, value),
          (next) => saveEach((weapon) => ({ ...weapon, [key]: next })),
        ),
    )
  return {
    title: 'Weapons',
    hint: 'What you set here is set for all of the chosen weapons.',
    fields: [
      field('Attack die', 'attackDie'),
      field('Payload die', 'payloadDie'),
      field('Range', 'range'),
    ],
  }
}

export const WEAPONS: GearKind<Shapes, Weapon> = {
  kind: 'weapon',
  create: newWeapon,
  badge: (weapon) => `Cost ${weaponCost(weapon)}`,
  builder: {
    listing: (_, weapon) => ({
      noun: 'weapon',
      summary: weaponText(weapon),
      sorts: { Cost: weaponCost(weapon), Range: weapon.range },
    }),
    form: (_, weapon, save) => weaponForm(weapon, save),
    bulk: (_, weapons, saveEach) => [bulkSection(weapons, saveEach)],
  },
}
