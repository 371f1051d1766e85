/** Tarafore's final figures. */
import { finalFigure } from '../../../definition/figures'
import { part, type Part } from '../../../fight/parts'
import { settings } from '../rulings'
import { ARMORS, type Armor } from '../words'
import { woundPenalty, type Fight, type Unit } from './state'

/** What is on every attack, with a weapon or without. */
export const attackModifier = finalFigure(
  { kind: 'attack', label: 'Attack modifier' },
  (fight: Fight, unit: Unit, parts?: Part[]) =>
    woundPenalty(fight, unit, parts) +
    part(parts, 'dazed', unit.dazed ? -settings(fight.rules).dazedPenalty : 0, 'stun') +
    part(parts, 'by hand', unit.bonus),
)

/** What comes off Stun and Wound. Some guns go through any armor up to the kind that they `ignore`. */
export const armorRating = finalFigure(
  { kind: 'armor', label: 'Armor rating', printed: true },
  (fight: Fight, { sheet: { armor } }: Unit, parts?: Part[], ignores: Armor = 'none') => {
    if (ARMORS.indexOf(armor) <= ARMORS.indexOf(ignores)) return 0
    const { ancientArmor, softArmor, hardArmor } = settings(fight.rules)
    const holds = armor === 'hard' ? hardArmor : armor === 'soft' ? softArmor : ancientArmor
    return part(parts, `${armor} armor`, holds, 'armor')
  },
)

export const FIGURES = [attackModifier, armorRating]
