import { choice, menu, optionalNumber } from '../../../forms/fields'
import { property, type Property } from '../../../library/properties'
import { capitalised } from '../../../words'
import type { Body } from '../campaign/bodies'
import { derive, DODGE_DICE } from '../sheet/derive'
import { LEVEL_NAMES } from '../sheet/levels'
import type { Stats, Talent } from '../sheet/schema'
import { DIE_SIZES } from '../sheet/weapon-traits'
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

export function withListed<Own extends Body>(
  sheet: Own,
  stat: keyof Stats,
  value: number | null,
): Own {
  const { [stat]: replaced, ...others } = sheet.listed
  return { ...sheet, listed: value === null ? others : { ...others, [stat]: value } }
}

/** Stats that can be typed over. An empty one shows what level and talents give its sheet. */
export function listedStats(stats: (keyof Stats)[], book: readonly Talent[], span = 3) {
  return stats.map((stat): Property<Body, number | null> => ({
    get: ({ listed }) => listed[stat] ?? null,
    with: (sheet, value) => withListed(sheet, stat, value),
    field(value, set, sheet) {
      const auto = sheet && derive(withListed(sheet, stat, null), book).stats[stat]
      const sizes = DICE[stat]
      const shown = !sizes ? auto : auto === 0 ? 'none' : `d${auto}`
      const blank = auto === undefined ? 'Auto' : `Auto: ${shown}`
      if (!sizes) {
        const min = stat === 'hp' ? 1 : 0
        return optionalNumber(STAT_NAMES[stat], value, blank, set, { span, min, implied: auto })
      }
      const options = [{ value: null, label: blank }, ...dieOptions(sizes, value ?? undefined)]
      return menu(STAT_NAMES[stat], value, options, set, { span, faint: value === null })
    },
  }))
}

const LEVEL_OPTIONS = LEVEL_NAMES.map((value) => ({ value, label: capitalised(value) }))

export const startingLevel = (label = 'Starting level') =>
  property<Body, 'level'>('level', (level, set) => choice(label, level, LEVEL_OPTIONS, set))
