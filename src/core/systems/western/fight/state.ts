/** A combatant's state, and the numbers that follow from it. */
import { finalFigure } from '../../../definition/figures'
import type { SheetFight, SheetUnit } from '../../../definition/sheets'
import type { ActionRule } from '../../../fight/actions'
import { unitLabel } from '../../../fight/combatants'
import { takeDamage } from '../../../fight/harm'
import { part, type Part } from '../../../fight/parts'
import type { Stored } from '../../../fight/sheet-schemas'
import type { RuleContext } from '../../../fight/context'
import { unitAt } from '../../../fight/units'
import { heldWeapon, shotsSpent } from '../../../fight/weapons'
import { ammoCapacity, type Gun } from '../guns'
import type { actions, unit } from '../schemas'
import { gunPool, maxHealth, type Sheet } from '../sheet'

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

export function release(fight: Fight, unit: Unit): void {
  if (unit.grappling === null) return
  unitAt(fight, unit.grappling).grappling = null
  unit.grappling = null
}

export function wound(
  fight: Fight,
  source: Unit,
  target: Unit,
  damage: number,
  { log }: RuleContext,
): void {
  const lost = takeDamage(source, target, damage, healthLeft(target))
  if (lost === 0) return
  log?.say(
    `${unitLabel(target)}: health ${healthLeft(target) + lost} → ${healthLeft(target)}${isOut(target) ? ', out of the fight' : ''}`,
  )
  if (!isOut(target)) return
  source.kills++
  release(fight, target)
}
