/** The Western's final figures. */
import { finalFigure } from '../../../definition/figures'
import { part, type Part } from '../../../encounter/parts'
import { gunPool, healthOf } from '../sheet'
import { gunOf, type Fight, type Unit } from './state'

const health = finalFigure(
  { kind: 'health', label: 'Health', printed: true },
  (_: Fight, unit: Unit, parts?: Part[]) => healthOf(unit.sheet, parts),
)

/** The pool before aim, a called shot and the target's cover. */
export const shotDice = finalFigure(
  { kind: 'attack', label: 'Dice' },
  (_: Fight, unit: Unit, parts?: Part[], gun = gunOf(unit)) =>
    (gun ? gunPool(unit.sheet, gun, parts) : 0) + part(parts, 'by hand', unit.bonus),
)

export const FIGURES = [health, shotDice]
