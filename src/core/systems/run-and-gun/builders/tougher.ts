import { bodies, withBodies, type Body } from '../campaign/bodies'
import { derive } from '../sheet/derive'
import { LEVEL_NAMES, LEVELS, RANKS_PER_LEVEL } from '../sheet/levels'
import type { Profile, Stats, Talent, TalentEffect } from '../sheet/schema'
import { DIE_SIZES } from '../sheet/weapon-traits'
import { withListed } from './number-fields'
import { ranksIn, withRank } from './talent-section'

export const TOUGHER = {
  label: 'One level tougher',
  hint: 'The next level’s HP, BP and FP, both skill dice up a size, and +1 Dodge or Drive',
}

/** Raises a stat by a rank of its talent, or as a typed number where no talent would show. */
function raised<Sheet extends Body>(
  sheet: Sheet,
  stat: keyof Stats,
  effect: TalentEffect,
  book: readonly Talent[],
): Sheet {
  const now = derive(sheet, book).stats[stat]
  const next = stat === 'gd' || stat === 'bd' ? DIE_SIZES.find((size) => size > now) : now + 1
  if (next === undefined) return sheet
  const talent = book.find(
    (one) =>
      one.effect === effect &&
      one.amount === 1 &&
      one.cost <= 1 &&
      ranksIn(sheet.talents, one) < (one.maxRank ?? Infinity),
  )
  return talent && sheet.listed[stat] === undefined
    ? { ...sheet, talents: withRank(sheet.talents, talent) }
    : withListed(sheet, stat, next)
}

function tougherSheet<Sheet extends Body>(sheet: Sheet, book: readonly Talent[]): Sheet {
  const from = derive(sheet, book).level
  const level = LEVEL_NAMES[LEVEL_NAMES.indexOf(from) + 1]
  if (!level) return sheet
  const points = LEVELS[level].points - LEVELS[from].points
  const hp = LEVELS[level].hp - LEVELS[from].hp
  const gains = { hp, bp: points, fp: points, rank: RANKS_PER_LEVEL }

  let next: Sheet = { ...sheet, level }
  for (const stat of ['hp', 'bp', 'fp', 'rank'] as const) {
    const typed = sheet.listed[stat]
    if (typed !== undefined) next = withListed(next, stat, typed + gains[stat])
  }
  const defence = sheet.kind === 'vehicle' ? 'drive' : 'dodge'
  next = raised(next, 'gd', 'gdSteps', book)
  next = raised(next, 'bd', 'bdSteps', book)
  return raised(next, defence, defence, book)
}

/** Our own recipe, as `TOUGHER` tells it. A legend has no next level, and gives nothing back. */
export function tougher(profile: Profile, book: readonly Talent[]): Profile | undefined {
  const next = withBodies(profile, (body) => tougherSheet(body, book))
  return bodies(next).some((body, index) => body !== bodies(profile)[index]) ? next : undefined
}
