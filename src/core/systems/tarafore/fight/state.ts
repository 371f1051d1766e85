/** A fight's state, and what follows from it directly. */
import type { SheetFight, SheetUnit } from '../../../definition/sheets'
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
import { MORTAL, type Mode } from '../words'

export type Unit = SheetUnit<Sheet> & Stored<typeof schemas.unit>
export type Turn = SharedTurn & Stored<typeof schemas.turn>
export interface Fight extends SheetFight<Unit>, Stored<typeof schemas.fight> {
  turns: Turn[]
}
export type Zone = Fight['zones'][number]
export type Blow = NonNullable<Fight['blow']>
type Actions = typeof schemas.actions
export type Rule<Type extends keyof Actions> = ActionRule<Fight, Stored<Actions[Type]>>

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
