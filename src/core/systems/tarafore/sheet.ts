import type { Rules } from '../../definition/game'
import type { Character, Sheets } from '../../definition/sheets'
import { titledOptions, titled, type Stat } from '../../definition/stats'
import { part, type Part } from '../../fight/parts'
import { gunSheet } from './gun-sheet'
import { gunFigures, STOCK, type Gun } from './guns'
import { inTiers, chosenTier } from './tiers'
import { ARMORS, type Armor } from './words'

type Trait = 'guns' | 'athletics' | 'strength' | 'prowess' | 'reaction'

/** Each specialisation, with the trait that stands in for one who lacks it. */
const SPECIALISATIONS = {
  pistols: 'guns',
  shotguns: 'guns',
  rifles: 'guns',
  bows: 'guns',
  dodge: 'athletics',
  wrestling: 'strength',
} as const satisfies Record<string, Trait>
type Specialisation = keyof typeof SPECIALISATIONS

export interface Sheet
  extends Character<Gun>, Record<Trait, number>, Record<Specialisation, number | null> {
  armor: Armor
  /** In automatic weapons. */
  trained: boolean
  sunglasses: boolean
  /** Starts a fight with nothing in hand. */
  holstered: boolean
}

export function specialised(sheet: Sheet, key: Specialisation, parts?: Part[]): number {
  const trait = SPECIALISATIONS[key]
  const own = sheet[key]
  return part(parts, parts ? titled(own === null ? trait : key) : '', own ?? sheet[trait])
}

export const HIGHEST_TRAIT = 10_000
const AVERAGE = 10
const NUMBER = { kind: 'number', min: 0, max: HIGHEST_TRAIT } as const
const trait = (key: Trait): Stat => ({
  ...NUMBER,
  key,
  name: titled(key),
  aliases: key === 'strength' ? ['Str'] : [],
  section: 'Traits',
})
const specialisation = (key: Specialisation): Stat => ({
  ...NUMBER,
  key,
  name: titled(key),
  section: 'Specialisations',
  blank: `as ${titled(SPECIALISATIONS[key])}`,
})
const GEAR = { kind: 'flag', section: 'Gear and training' } as const

function gunsWith(sheet: Sheet, gun: Gun, rules: Rules, parts?: Part[]): number {
  return specialised(sheet, gunFigures(gun, rules).skill, parts)
}

export const sheets: Sheets<Sheet> = {
  weapon: gunSheet,
  stock: STOCK,
  shortNames: { 'Anti-Material Rifle': 'Anti-Materiel Rifle' },
  character: {
    stats: [
      ...(['guns', 'strength', 'reaction', 'athletics', 'prowess'] as const).map(trait),
      ...(['pistols', 'shotguns', 'rifles', 'bows'] as const).map(specialisation),
      { ...specialisation('dodge'), ...inTiers((tier) => tier.opposed) },
      { ...specialisation('wrestling'), ...inTiers((tier) => tier.gunfighting) },
      {
        ...GEAR,
        key: 'armor',
        name: 'Armor',
        aliases: ['Armour'],
        kind: 'word',
        options: titledOptions(ARMORS),
        around: / (?:ballistic|armou?r)\b/gi,
      },
      {
        ...GEAR,
        key: 'trained',
        name: 'Auto training',
        aliases: ['Automatic weapons training', 'Trained'],
        hint: 'For cover fire, and short bursts on full-auto',
        ...inTiers((tier) => tier.coverFire),
      },
      {
        ...GEAR,
        key: 'sunglasses',
        name: 'Sunglasses',
        hint: 'They halve glare',
        ...inTiers((tier) => tier.sightSources),
      },
      {
        ...GEAR,
        key: 'holstered',
        name: 'Holstered',
        hint: 'Starts a fight with nothing in hand',
        ...inTiers((tier) => tier.handling),
      },
    ],
    blank: (name) => ({
      kind: 'character',
      name,
      guns: AVERAGE,
      strength: AVERAGE,
      reaction: AVERAGE,
      athletics: AVERAGE,
      prowess: AVERAGE,
      pistols: null,
      shotguns: null,
      rifles: null,
      bows: null,
      dodge: null,
      wrestling: null,
      armor: 'none',
      trained: false,
      sunglasses: false,
      holstered: false,
      weapons: [],
    }),
    example: 'Guns 12, Rifles 14, Strength 11, Reaction 12, Armor Soft, Assault Rifle',
    summary(sheet, rules) {
      const [held] = sheet.weapons
      const arms = held ? `${held.name} at ${gunsWith(sheet, held, rules)}` : 'unarmed'
      const armor = sheet.armor === 'none' ? '' : `, ${sheet.armor} armor`
      return `Strength ${sheet.strength}${armor}, ${arms}`
    },
    derived: (sheet, rules) => [
      { label: 'Initiative', value: `${sheet.reaction} + d10 − d10` },
      ...(chosenTier(rules).opposed
        ? [{ label: 'Dodge', value: String(specialised(sheet, 'dodge')) }]
        : []),
      ...[...new Map(sheet.weapons.map((gun) => [gun.name, gun])).values()].map((gun) => {
        const parts: Part[] = []
        return { label: gun.name, value: String(gunsWith(sheet, gun, rules, parts)), parts }
      }),
    ],
    warnings: (sheet) =>
      (Object.keys(SPECIALISATIONS) as Specialisation[])
        .filter((key) => specialised(sheet, key) < sheet[SPECIALISATIONS[key]])
        .map(
          (key) =>
            `${titled(key)} takes the place of ${titled(SPECIALISATIONS[key])}, and is lower.`,
        ),
  },
}
