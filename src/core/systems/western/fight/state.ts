/** A combatant's state, and the numbers that follow from it. */
import type { SheetFight, SheetUnit } from '../../../definition/sheets'
import type { Stored } from '../../../fight/sheet-schemas'
import { ammoCapacity, type Gun } from '../guns'
import type { unit } from '../schemas'
import { maxHealth, type Sheet } from '../sheet'

export type Unit = SheetUnit<Sheet> & Stored<typeof unit>
export type Fight = SheetFight<Unit>

export const ACTIONS = 3
export const COVER_DICE = 3
export const PRONE_DICE = 2

export const healthLeft = (unit: Unit) => Math.max(0, maxHealth(unit.sheet) - unit.damage)
export const isOut = (unit: Unit) => healthLeft(unit) === 0
export const actionsPerTurn = (unit: Unit) => Math.min(ACTIONS, healthLeft(unit))
export const actionsLeft = (unit: Unit) => Math.max(0, actionsPerTurn(unit) - unit.used)

export function heldGun(unit: Unit): Gun | undefined {
  return unit.held === null ? undefined : unit.sheet.weapons[unit.held]
}

export function shotsLeft(fight: Fight, unit: Unit, slot = unit.held): number {
  const gun = slot === null ? undefined : unit.sheet.weapons[slot]
  return slot === null || !gun
    ? 0
    : Math.max(0, ammoCapacity(gun, fight.rules) - (unit.spent[slot] ?? 0))
}

export const isJammed = (unit: Unit) => unit.held !== null && unit.jammed.includes(unit.held)
