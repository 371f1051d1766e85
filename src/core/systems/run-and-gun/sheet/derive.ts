import { at } from '../../../lookup'
import { levelAt, LEVELS, type Level } from './levels'
import type { Character, Item, Stats, Talent, TalentEffect, Vehicle, Weapon } from './schema'
import { findTalent, TALENTS } from './talents'
import { PERKS } from './talent-effects'
import { matchKey } from '../../../text/phrases'
import { readWeaponType } from './weapon-line'
import { DIE_SIZES, WEAPON_TYPES } from './weapon-traits'

export type Perks = Record<(typeof PERKS)[number], number>

export interface Derived {
  level: Level
  /** Talent points spent. */
  spent: number
  stats: Stats
  perks: Perks
  /** Attack bonuses, each for a type of weapon or a named Crazy one, as `loveKey` gives it. */
  loves: { key: string; bonus: number }[]
}

export const DODGE_DICE = [0, 4, 6, 8, 10, 12]
const stepped = (sizes: readonly number[], steps: number) =>
  at(sizes, Math.min(steps, sizes.length - 1))

/** The best bonus among the items of one use. Pieces do not add up. */
export function bestItem(items: readonly Item[], use: 'armor' | 'shield'): number {
  let best = 0
  for (const item of items) if (item.use === use) best = Math.max(best, item.bonus)
  return best
}

const TYPE_KEYS = new Map(
  Object.entries(WEAPON_TYPES).map(([type, { name }]) => [type, matchKey(name)]),
)

/** What Weapon Lover must name to count for this weapon. */
export function loveKey(weapon: Weapon): string | undefined {
  return weapon.type === 'crazy' ? matchKey(weapon.name) : TYPE_KEYS.get(weapon.type)
}

/** `Long Arms` and `Heavy weapons` name their types too. Anything else is a Crazy weapon's name. */
function choiceKey(choice: string): string {
  const type = readWeaponType(choice.replace(/s$/i, ''))?.type
  return (type && type !== 'crazy' && TYPE_KEYS.get(type)) || matchKey(choice)
}

/** Every number of a sheet: the listed ones as they stand, the rest from level and talents. */
export function derive(sheet: Character | Vehicle, book: readonly Talent[] = TALENTS): Derived {
  const ranks = new Map<Talent, number>()
  const loves: Derived['loves'] = []
  let spent = 0
  for (const taken of sheet.talents) {
    const talent = findTalent(book, taken.name)
    if (!talent) continue
    if (!taken.granted) spent += taken.rank * talent.cost
    if (talent.effect !== 'weaponBonus') {
      ranks.set(talent, (ranks.get(talent) ?? 0) + taken.rank)
      continue
    }
    // With no type named, it is taken to be for the weapon listed first.
    const key = choiceKey(taken.choice) || (sheet.weapons[0] && loveKey(sheet.weapons[0]))
    const bonus = talent.amount * Math.min(taken.rank, talent.maxRank ?? Infinity)
    if (key && !loves.some((love) => love.key === key)) loves.push({ key, bonus })
  }

  const totals = new Map<TalentEffect, number>()
  for (const [{ effect, amount, maxRank }, rank] of ranks) {
    totals.set(effect, (totals.get(effect) ?? 0) + amount * Math.min(rank, maxRank ?? Infinity))
  }
  const total = (effect: TalentEffect) => totals.get(effect) ?? 0

  const { listed } = sheet
  const rank = listed.rank ?? spent
  const level = levelAt(rank, sheet.level)
  const { hp, points } = LEVELS[level]
  // A crew's toughness does nothing for the hull.
  const own = (person: TalentEffect, hull: TalentEffect) =>
    total(sheet.kind === 'vehicle' ? hull : person)
  const stats: Stats = {
    rank,
    gd: listed.gd ?? stepped(DIE_SIZES, total('gdSteps')),
    bd: listed.bd ?? stepped(DIE_SIZES, total('bdSteps')),
    dodge: listed.dodge ?? total('dodge'),
    dodgeDie: listed.dodgeDie ?? stepped(DODGE_DICE, total('dodgeDieSteps')),
    drive: listed.drive ?? total('drive'),
    driveDie: listed.driveDie ?? stepped(DODGE_DICE, total('driveDieSteps')),
    armor: listed.armor ?? own('armor', 'vehicleArmor') + bestItem(sheet.items, 'armor'),
    hp: listed.hp ?? hp + own('hp', 'vehicleHp'),
    bp: listed.bp ?? (sheet.kind === 'vehicle' ? 0 : points),
    fp: listed.fp ?? (sheet.kind === 'vehicle' ? 0 : points + total('fp')),
  }
  const perks = Object.fromEntries(PERKS.map((perk) => [perk, total(perk)])) as Perks
  return { level, spent, stats, perks, loves }
}
