import { choice, optionalNumber } from '../../../forms/fields'
import type { Field } from '../../../forms/model'
import type { Change, Save } from '../../../library/form'
import { derive, DODGE_DICE } from '../sheet/derive'
import type { Character, Stats, Talent, Vehicle } from '../sheet/schema'
import { DIE_SIZES } from '../sheet/weapons'
import { dieOptions } from './weapon-form'

export const STAT_NAMES: Record<keyof Stats, string> = {
  hp: 'HP',
  armor: 'Armor',
  gd: 'Gunner die',
  bd: 'Beater die',
  dodge: 'Dodge',
  dodgeDie: 'Dodge die',
  drive: 'Drive',
  driveDie: 'Drive die',
  bp: 'BP',
  fp: 'FP',
  rank: 'Rank',
}

const DICE: Partial<Record<keyof Stats, readonly number[]>> = {
  gd: DIE_SIZES,
  bd: DIE_SIZES,
  dodgeDie: DODGE_DICE,
  driveDie: DODGE_DICE,
}

/** Whether a die is one that this stat can have by the rules. Any other number is fine. */
export function isLegalSize(stat: keyof Stats, value: number): boolean {
  return DICE[stat]?.includes(value) ?? true
}

export function withListed<Sheet extends Character | Vehicle>(
  sheet: Sheet,
  stat: keyof Stats,
  value: number | null,
): Sheet {
  const { [stat]: replaced, ...others } = sheet.listed
  return { ...sheet, listed: value === null ? others : { ...others, [stat]: value } }
}

/** A field for each stat. Left empty, it shows what level and talents give. */
export function numberFields<Sheet extends Character | Vehicle>(
  sheet: Sheet,
  stats: readonly (keyof Stats)[],
  save: Save<Sheet>,
  book: readonly Talent[],
): Field<Change>[] {
  return stats.map((stat) => {
    const label = STAT_NAMES[stat]
    const value = sheet.listed[stat]
    const auto = derive(withListed(sheet, stat, null), book).stats[stat]
    const set = (next: number | null) => save(withListed(sheet, stat, next))
    const sizes = DICE[stat]
    if (!sizes) {
      const min = stat === 'hp' ? 1 : 0
      return optionalNumber(label, value ?? null, `Auto: ${auto}`, set, {
        span: 3,
        min,
        implied: auto,
      })
    }
    const automatic = { value: null, label: `Auto: ${auto === 0 ? 'none' : `d${auto}`}` }
    const options = [automatic, ...dieOptions(sizes, value)]
    return choice<number | null, Change>(label, value ?? null, options, set, {
      span: 3,
      look: 'menu',
      faint: value === undefined,
    })
  })
}
