import type { Rules } from '../../definition/game'
import type { Character, Sheets } from '../../definition/sheets'
import { titledOptions, type Stat } from '../../definition/stats'
import { RUNS_OUT } from '../../text/values'
import { capitalised } from '../../words'
import { settings } from './rulings'
import { CLASSES, SHORT_NAMES, STOCK, UNARMED, weapon, type Class, type Weapon } from './weapons'

export const SKILLS = ['firearms', 'explosives', 'melee'] as const
export type Skill = (typeof SKILLS)[number]

export interface Sheet extends Character<Weapon>, Record<Skill, number> {
  strength: number | null
  armor: Class
  /** The size of a car, or more. */
  large: boolean
}

const UNTRAINED = 30
const ARMOR_HITS = { none: 0, light: 3, medium: 4, heavy: 5, vehicle: Infinity, tank: Infinity }

export const maxStrength = (sheet: Sheet, rules: Rules) =>
  sheet.strength ?? settings(rules).usualStrength

/** How many hits that do not penetrate it the armor stops. */
export function armorHits({ armor }: Sheet, rules: Rules): number {
  return ARMOR_HITS[armor] + Number(armor !== 'none' && settings(rules).wear === 'next')
}

export function skillFor({ type }: Weapon): Skill {
  return type === 'melee' ? 'melee' : type === 'thrown' ? 'explosives' : 'firearms'
}

function armorText(sheet: Sheet, rules: Rules): string {
  const hits = armorHits(sheet, rules)
  return hits === 0
    ? 'None'
    : `${capitalised(sheet.armor)}, ${hits === Infinity ? 'never breaks' : `stops ${hits} hits`}`
}

export const sheets: Sheets<Sheet> = {
  weapon,
  stock: STOCK,
  shortNames: SHORT_NAMES,
  character: {
    stats: [
      ...SKILLS.map((key): Stat => ({
        key,
        name: capitalised(key),
        aliases: key === 'firearms' ? ['Firearm'] : [],
        section: 'Skills',
        kind: 'number',
        min: 0,
        max: 1000,
        around: / ?%$/,
      })),
      {
        key: 'strength',
        ...RUNS_OUT,
        name: 'Strength',
        aliases: ['Str'],
        section: 'Body',
        kind: 'number',
        min: 1,
        max: 10_000,
        blank: 'usual',
      },
      {
        key: 'armor',
        name: 'Armor',
        aliases: ['Armour'],
        section: 'Body',
        kind: 'word',
        options: titledOptions(CLASSES),
        around: / armou?r$/i,
        hint: 'An ordinary car’s body is Light. Tank is our own class.',
      },
      {
        key: 'large',
        name: 'Car-sized',
        section: 'Body',
        kind: 'flag',
        hint: 'An RPG is fired at it with full skill.',
      },
    ],
    blank: (name) => ({
      kind: 'character',
      name,
      firearms: UNTRAINED,
      explosives: UNTRAINED,
      melee: UNTRAINED,
      strength: null,
      armor: 'none',
      large: false,
      weapons: [],
    }),
    example: 'Firearms 45, Melee 40, Strength 60, Armor Light, SMG, Knife',
    summary(sheet, rules) {
      const [held = UNARMED] = sheet.weapons
      const armor = sheet.armor === 'none' ? 'no' : sheet.armor
      return `Strength ${maxStrength(sheet, rules)}, ${armor} armor, ${held.name} at ${sheet[skillFor(held)]}`
    },
    derived: (sheet, rules) => [
      { label: 'Armor', value: armorText(sheet, rules) },
      { label: 'At cover or long range', value: String(Math.floor(sheet.firearms / 2)) },
    ],
    warnings: (sheet) =>
      SKILLS.filter((skill) => sheet[skill] > 100).map(
        (skill) => `${capitalised(skill)} over 100 helps only when it is halved: 00 always fails.`,
      ),
  },
}
