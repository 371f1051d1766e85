/** The shared shorthands, with Run & Gun's commands as their type, and two of its own. */
import { rollFromPools, type Pool } from '../../../dice/notation'
import type { Id } from '../../../fight/schema'
import * as flows from '../../../fight/view/flows'
import * as menu from '../../../fight/view/menu'
import type * as view from '../../../fight/view/view'
import type { Command } from '../fight/commands'
import type { Fight, Unit } from '../fight/schema'
import { findPilot, unitAt } from '../fight/units'

export type Flow = view.Flow<Command>
export type MenuItem = view.MenuItem<Command>
export type MaybeMenuItem = view.MaybeMenuItem<Command>
export type Card = view.CardDraft<Command>
export type CardLine = view.CardLine<Command>
export type Chip = view.Chip<Command>
export type Row = view.RowDraft<Command>

export const run = flows.run<Command>
export const pick = flows.pick<Command>
export const pickAnyone = flows.pickAnyone<Command>
export const choose = flows.choose<Command>
export const option = flows.option<Command>
export const menuItem = menu.menuItem<Command>
export const button = menu.button<Command>
export const askRoll = flows.askRoll<Command>
export const askNumber = flows.askNumber<Command>

/** Asks for the total of some like dice, which completes the command. */
export function askDice(
  what: string,
  dice: Pool,
  command: Extract<Command, { total?: number | undefined }>,
  more?: Parameters<typeof askRoll>[3],
) {
  return askRoll(what, rollFromPools(dice), (total) => run({ ...command, total }), more)
}

/** The person meant by a row: a vehicle's badge stands for its driver. */
export function personAt(fight: Fight, id: Id): Unit {
  const unit = unitAt(fight, id)
  return findPilot(fight, unit) ?? unit
}
