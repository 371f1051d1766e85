import { menu, optionalNumber } from '../../../forms/fields'
import type { Field } from '../../../forms/model'
import type { Change, Save } from '../../../library/form'
import { derive, DODGE_DICE } from '../sheet/derive'
import type { Character, Stats, Talent, Vehicle } from '../sheet/schema'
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

export function withListed<Sheet extends Character | Vehicle>(
  sheet: Sheet,
  stat: keyof Stats,
  value: number | null,
): Sheet {
  const { [stat]: replaced, ...others } = sheet.listed
  return { ...sheet, listed: value === null ? others : { ...others, [stat]: value } }
}

/** A stat that is typed over. `auto` is what level and talents give, where that is one number. */
export function listedField(
  stat: keyof Stats,
  value: number | null,
  auto: number | undefined,
  set: Save<number | null>,
): Field<Change> {
  const sizes = DICE[stat]
  const shown = !sizes ? auto : auto === 0 ? 'none' : `d${auto}`
  const blank = auto === undefined ? 'Auto' : `Auto: ${shown}`
  if (!sizes) {
    const min = stat === 'hp' ? 1 : 0
    return optionalNumber(STAT_NAMES[stat], value, blank, set, { span: 3, min, implied: auto })
  }
  const options = [{ value: null, label: blank }, ...dieOptions(sizes, value ?? undefined)]
  return menu(STAT_NAMES[stat], value, options, set, { span: 3, faint: value === null })
}

export function numberFields<Sheet extends Character | Vehicle>(
  sheet: Sheet,
  stats: readonly (keyof Stats)[],
  save: Save<Sheet>,
  book: readonly Talent[],
): Field<Change>[] {
  return stats.map((stat) => {
    const auto = derive(withListed(sheet, stat, null), book).stats[stat]
    return listedField(stat, sheet.listed[stat] ?? null, auto, (next) =>
      save(withListed(sheet, stat, next)),
    )
  })
}
