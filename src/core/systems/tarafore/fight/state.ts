/** A fight's state, and what follows from it directly. */
import type { DiceStep } from '../../../definition/dice-step'
import { finalFigure } from '../../../definition/figures'
import type { SheetFight, SheetUnit } from '../../../definition/sheets'
import { rollFromPools } from '../../../dice/notation'
import type { ActionRule } from '../../../fight/actions'
import { part, type Part } from '../../../fight/parts'
import type { Turn as SharedTurn } from '../../../fight/schema'
import type { Stored } from '../../../fight/sheet-schemas'
import { heldWeapon, shotsSpent, spendShots } from '../../../fight/weapons'
import { gunFigures, type Gun } from '../guns'
import { settings } from '../rulings'
import type * as schemas from '../schemas'
import type { Sheet } from '../sheet'
import { chosenTier } from '../tiers'
import { ARMORS, MORTAL, type Armor, type Mode } from '../words'

export type Unit = SheetUnit<Sheet> & Stored<typeof schemas.unit>
export type Turn = SharedTurn & Stored<typeof schemas.turn>
export interface Fight extends SheetFight<Unit>, Stored<typeof schemas.fight> {
  turns: Turn[]
}
export type Zone = Fight['zones'][number]
export type Blow = NonNullable<Fight['blow']>
type Actions = typeof schemas.actions
export type Rule<Type extends keyof Actions> = ActionRule<Fight, Stored<Actions[Type]>>

/** The one roll that the game has. */
export const TEST = rollFromPools({ count: 1, sides: 10 }, { count: -1, sides: 10 })

/** d10 − d10, where only the total matters. */
export const plainTest: DiceStep<number> = { dice: TEST, outcome: (total) => total }

export const BURST_SHOTS = 3
export const LEAST_AUTO_SHOTS = 5

export const takesOut = (unconscious: boolean, wound: number) => unconscious || wound >= MORTAL
export const isOut = (unit: Unit) => takesOut(unit.unconscious, unit.wound)
export const JUDGE = { isOut }

export function woundPenalty(fight: Fight, { wound }: Unit, parts?: Part[]): number {
  if (wound === 0) return 0
  const { lightPenalty, seriousPenalty } = settings(fight.rules)
  return part(parts, 'wounded', 0 - (wound === 1 ? lightPenalty : seriousPenalty), 'wounds')
}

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

export const heldGun = heldWeapon<Gun>

export function loaded(fight: Fight, unit: Unit): number {
  const gun = heldGun(unit)
  return gun ? Math.max(0, gunFigures(gun, fight.rules).holds - shotsSpent(unit)) : 0
}

/** Fires these shots, or as many as are loaded. */
export function spend(fight: Fight, unit: Unit, shots: number): number {
  const fired = Math.min(shots, loaded(fight, unit))
  spendShots(unit, fired)
  return fired
}

export function isFolded(unit: Unit): boolean {
  const stock = heldGun(unit)?.stock ?? 'fixed'
  return stock !== 'fixed' && (stock === 'folded') !== unit.swung.includes(unit.held ?? 0)
}

const EVERY_MODE: readonly Mode[] = ['single', 'burst', 'auto']

/** Training lifts full-auto's minimum, and so gives bursts and single shots too. */
export function fireModes(fight: Fight, unit: Unit, gun: Gun): readonly Mode[] {
  const { modes } = gunFigures(gun, fight.rules)
  return unit.sheet.trained && modes.includes('auto') ? EVERY_MODE : modes
}

export function fireMode(fight: Fight, unit: Unit, gun: Gun): Mode {
  const usable = unit.mode !== 'auto' || chosenTier(fight.rules).coverFire
  return (usable && unit.mode) || (fireModes(fight, unit, gun)[0] ?? 'single')
}

export function shotsFor(unit: Unit, mode: Mode): number {
  return mode === 'auto' ? unit.autoShots : mode === 'burst' ? BURST_SHOTS : 1
}
