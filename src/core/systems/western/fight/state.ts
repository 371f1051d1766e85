/** A combatant's state, and the numbers that follow from it. */
import type { SheetFight, SheetUnit } from '../../../definition/sheets'
import type { ActionRule } from '../../../fight/actions'
import type { Stored } from '../../../fight/sheet-schemas'
import { heldWeapon, shotsSpent } from '../../../fight/weapons'
import { ammoCapacity, type Gun } from '../guns'
import type { actions, unit } from '../schemas'
import { maxHealth, type Sheet } from '../sheet'

export type Unit = SheetUnit<Sheet> & Stored<typeof unit>
export type Fight = SheetFight<Unit>
export type Rule<Type extends keyof typeof actions> = ActionRule<
  Fight,
  Stored<(typeof actions)[Type]>
>

export const ACTIONS = 3
export const COVER_DICE = 3
export const PRONE_DICE = 2

export const healthLeft = (unit: Unit) => Math.max(0, maxHealth(unit.sheet) - unit.damage)
export const isOut = (unit: Unit) => healthLeft(unit) === 0
export const actionsPerTurn = (unit: Unit) => Math.min(ACTIONS, healthLeft(unit))
export const actionsLeft = (unit: Unit) => Math.max(0, actionsPerTurn(unit) - unit.used)

export const heldGun = heldWeapon<Gun>

export function shotsLeft(fight: Fight, unit: Unit, slot = unit.held): number {
  const gun = slot === null ? undefined : unit.sheet.weapons[slot]
  return gun ? Math.max(0, ammoCapacity(gun, fight.rules) - shotsSpent(unit, slot)) : 0
}

export const isJammed = (unit: Unit) => unit.held !== null && unit.jammed.includes(unit.held)
