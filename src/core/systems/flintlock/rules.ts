/** Flintlock's rules: what a fight stores, and the commands that change it. */
import { z } from 'zod'
import type { Scale } from '../../definition/battlefield'
import type { CommandIn } from '../../definition/commands'
import type { DiceStep } from '../../definition/dice-step'
import { finalFigure } from '../../definition/figures'
import type { GameWithSheets, SheetFight, SheetUnit } from '../../definition/sheets'
import { readRoll } from '../../dice/notation'
import { distanceBetween } from '../../fight/battlefield/battlefield'
import { unitLabel } from '../../fight/combatants'
import { healthGauge } from '../../fight/gauges'
import { typedNumber } from '../../fight/gm/gm-commands'
import { takeDamage } from '../../fight/harm'
import { part, type Part } from '../../fight/parts'
import { rollStep } from '../../fight/roll-step'
import { count } from '../../fight/schema'
import { engineFromSheets, type SharedCommand } from '../../fight/sheet-engine'
import { acting, ORDER_COMMANDS, targeted, type Stored } from '../../fight/sheet-schemas'
import { statTables } from '../../fight/stat-tables'
import { turnOrder } from '../../fight/turn-order'
import { unitGroup, unitAt } from '../../fight/units'
import { sheets, STONE, type Sheet } from './content'

export const stored = {
  unit: { damage: count, loaded: z.boolean() },
  commands: {
    ...ORDER_COMMANDS,
    shoot: { ...targeted, roll: typedNumber.optional() },
    reload: acting,
  },
}

export type Unit = SheetUnit<Sheet> & Stored<typeof stored.unit>
export type Fight = SheetFight<Unit>
type OwnCommand = CommandIn<typeof stored.commands>
export type Command = OwnCommand | SharedCommand

export const SCALE: Scale = {
  usual: 1,
  bands: [
    { id: 'alongside', label: 'Alongside', upTo: 0, at: 0 },
    { id: 'hailing', label: 'Hailing', upTo: 1, at: 1 },
    { id: 'distant', label: 'Distant', upTo: 2, at: 2 },
  ],
}

export const heldGun = ({ sheet }: Unit) => sheet.weapons[0] ?? STONE
export const pluckLeft = ({ sheet, damage }: Unit) => Math.max(0, sheet.pluck - damage)
const isOut = (unit: Unit) => pluckLeft(unit) === 0
const order = turnOrder<Unit>({ isOut, slot: ({ sheet }) => 9 - sheet.dash })

export const aim = finalFigure(
  { kind: 'attack', label: 'Aim', printed: true },
  (_: Fight, { sheet }: Unit, parts?: Part[]) => part(parts, 'Eye', sheet.eye),
)

export const guard = finalFigure(
  { kind: 'defence', label: 'Guard' },
  (fight: Fight, unit: Unit, parts?: Part[]) =>
    part(parts, 'Base', 7) + part(parts, 'cover', unitGroup(fight, unit).terrain.cover),
)

/** What the dice must show. */
export const needed = (fight: Fight, unit: Unit, target: Unit) =>
  guard(fight, target) + distanceBetween(fight, unit, target) - aim(fight, unit)

const TWO_DICE = readRoll('2d6')

/** The damage that a shot does. The table and the odds both use it. */
export function shot(fight: Fight, unit: Unit, target: Unit): DiceStep<number> {
  const least = needed(fight, unit, target)
  return { dice: TWO_DICE, outcome: (total) => (total >= least ? heldGun(unit).bore : 0) }
}

export const game: GameWithSheets<Fight> = {
  id: 'flintlock',
  ...statTables(sheets),
  rulings: {},
  scale: () => SCALE,
  figures: [aim, guard],
  gauges: ({ pluck }) => [healthGauge('Pluck', pluck)],
  newFight: (fight) => fight,
  newUnit: (unit) => ({ ...unit, target: null, damage: 0, loaded: true }),
  isOut,
  settle: order.settle,
}

export const engine = engineFromSheets<Fight, OwnCommand>(game, {
  commands: {
    ...order.commands,
    shoot: {
      by: 'unit',
      label: '{unit} shoots at {target}',
      logged: true,
      reopens: true,
      run(fight, command, ctx) {
        const [unit, target] = [unitAt(fight, command.unit), unitAt(fight, command.target)]
        const { roll, outcome } = rollStep(ctx, shot(fight, unit, target), command.roll)
        const lost = takeDamage(unit, target, outcome, pluckLeft(target))
        ctx.log?.say(`The dice show ${roll}, and ${unitLabel(target)} loses ${lost} Pluck`)
        unit.attacks++
        if (lost > 0 && isOut(target)) unit.kills++
        unit.loaded = false
        order.advance(fight, true)
      },
    },
    reload: {
      by: 'unit',
      label: '{unit} reloads',
      logged: true,
      run(fight, { unit }) {
        unitAt(fight, unit).loaded = true
        order.advance(fight, true)
      },
    },
  },
})
