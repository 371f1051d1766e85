/** The d100 game's final figures. */
import { finalFigure } from '../../../definition/figures'
import { part, type Part } from '../../../fight/parts'
import { capitalised } from '../../../words'
import { skillFor, maxStrength } from '../sheet'
import { armorLeft, weaponAt, type Fight, type Unit } from './state'

const fullStrength = finalFigure(
  { kind: 'health', label: 'Strength', printed: true },
  (fight: Fight, unit: Unit, parts?: Part[]) =>
    part(parts, 'Strength', maxStrength(unit.sheet, fight.rules)),
)

/** Before anything halves it. */
export const attackSkill = finalFigure(
  { kind: 'attack', label: 'Skill' },
  (_: Fight, unit: Unit, parts?: Part[], skill = skillFor(weaponAt(unit, unit.held))) =>
    part(parts, parts ? capitalised(skill) : '', unit.sheet[skill]),
)

export const FIGURES = [fullStrength, attackSkill, armorLeft]
