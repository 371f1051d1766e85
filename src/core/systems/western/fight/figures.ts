/** The Western's final figures. */
import { finalFigure } from '../../../definition/figures'
import { part, type Part } from '../../../fight/parts'
import { gunPool, maxHealth } from '../sheet'
import { COVER_DICE, heldGun, PRONE_DICE, type Fight, type Unit } from './state'

const health = finalFigure(
  { kind: 'health', label: 'Health', printed: true },
  (_: Fight, unit: Unit, parts?: Part[]) => maxHealth(unit.sheet, parts),
)

/** The pool before aim, a called shot and the target's cover. */
export const shotDice = finalFigure(
  { kind: 'attack', label: 'Dice' },
  (_: Fight, unit: Unit, parts?: Part[], gun = heldGun(unit)) =>
    (gun ? gunPool(unit.sheet, gun, parts) : 0) + part(parts, 'by hand', unit.bonus),
)

export const coverDice = finalFigure(
  { kind: 'defence', label: 'Cover dice' },
  (_: Fight, unit: Unit, parts?: Part[]) => {
    if (!unit.inCover) return 0
    const dice =
      part(parts, 'Cover', COVER_DICE) +
      part(
        parts,
        unit.exposed < 0 ? 'by hand' : 'exposed',
        -Math.min(COVER_DICE, unit.exposed),
        'exposure',
      ) +
      part(parts, 'prone', unit.prone ? PRONE_DICE : 0, 'prone')
    return dice + part(parts, 'used up', -Math.min(dice, unit.coverSpent), 'cover')
  },
)

export const FIGURES = [health, shotDice, coverDice]
