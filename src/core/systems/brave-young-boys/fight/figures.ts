/** The final figures of Brave Young Boys. */
import { finalFigure } from '../../../definition/figures'
import { part, type Part } from '../../../fight/parts'
import { maxHealth, perkBoost, sheetMultiplier } from '../sheet'
import { isGun, type Weapon } from '../weapons'
import { finalArmor, gunInHand, carriedKnife, streakBoost, type Fight, type Unit } from './state'

export type Stance = Pick<Unit, 'aiming' | 'cover'>

const inHand = (unit: Unit): Weapon => gunInHand(unit) ?? carriedKnife(unit)

const health = finalFigure(
  { kind: 'health', label: 'Health', printed: true },
  (_: Fight, unit: Unit, parts?: Part[]) => part(parts, 'Health', maxHealth(unit.sheet)),
)

/** The pool before the target's armor and cover. `stance` is for asking what another would give. */
export const attackDice = finalFigure(
  { kind: 'attack', label: 'Dice' },
  (_: Fight, unit: Unit, parts?: Part[], arm = inHand(unit), stance: Stance = unit) => {
    const aimed = stance.aiming && isGun(arm)
    return (
      part(parts, 'Combat', unit.sheet.combat, 'die') +
      part(parts, aimed ? 'aimed' : 'accuracy', aimed ? arm.aimed : arm.unaimed) +
      part(parts, 'own cover', 0 - stance.cover) +
      perkBoost(unit.sheet, 'dice', parts) +
      streakBoost(unit, 'dice', parts) +
      part(parts, 'by hand', unit.byHand.dice)
    )
  },
)

export const damageMultiplier = finalFigure(
  { kind: 'damage', label: 'Damage' },
  (fight: Fight, unit: Unit, parts?: Part[], arm = inHand(unit)) =>
    sheetMultiplier(unit.sheet, arm, fight.rules, parts) +
    streakBoost(unit, 'damage', parts) +
    part(parts, 'by hand', unit.byHand.damage),
)

export const FIGURES = [health, finalArmor, attackDice, damageMultiplier]
