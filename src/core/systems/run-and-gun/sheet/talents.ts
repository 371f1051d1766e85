import { oncePer } from '../../../memo'
import { byName, matchKey } from '../../../text/phrases'
import type { Talent, TalentEffect } from './schema'

const talent = (
  name: string,
  effect: TalentEffect,
  amount: number,
  maxRank: number | null = null,
): Talent => ({ name, effect, amount, maxRank, cost: 1 })

export const TALENTS: readonly Talent[] = [
  talent('Accurate strike', 'ignoreArmor', 3),
  talent('Ammo fiend', 'ammoPercent', 25, 2),
  talent('Beater Die upgrade', 'bdSteps', 1, 5),
  talent('Bodyguard', 'bodyguard', 1),
  talent('Close fighter', 'closeFighter', 1, 1),
  talent('Combo Killer', 'combo', 5, 2),
  talent('Dodge upgrade', 'dodge', 1),
  talent('Drive upgrade', 'drive', 1),
  talent('Fated', 'fateShift', 1),
  talent('Fearless Charger', 'charger', 1, 2),
  talent('Gatherer', 'pickUpShift', 1),
  talent('Great Dodger', 'dodgeDieSteps', 1, 5),
  talent('Great Driver', 'driveDieSteps', 1, 5),
  talent('Gunner Die upgrade', 'gdSteps', 1, 5),
  talent('Hardy', 'armor', 5),
  talent('Immortal', 'immortal', 1, 1),
  talent('More Hitpoints', 'hp', 20),
  talent('Spray Master', 'rapidTargets', 1),
  talent('Tactical Mover', 'tacticalMover', 1, 2),
  talent('True friend', 'fp', 1, 5),
  talent('Vehicle Lover', 'vehicleArmor', 2),
  talent('Vehicle Maintainer', 'vehicleHp', 20),
  talent('Vicious Striker', 'ignoreArmorUpClose', 1),
  talent('Weapon Lover', 'weaponBonus', 1, 1),
]

const talentIndex = oncePer((book: readonly Talent[]) => byName(book, ({ name }) => name))

export function findTalent(book: readonly Talent[], name: string): Talent | undefined {
  return talentIndex(book).get(matchKey(name))
}
