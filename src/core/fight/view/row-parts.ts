/** Parts of a row that any game with sheets may use. */
import type { GameWithSheets, SheetFight, SheetUnit, Weapon } from '../../definition/sheets'
import { at } from '../../lookup'
import type { SharedCommand } from '../sheet-engine'
import { counter } from './figures'

/** One of a combatant's gauges, by default their health, as a number that can be overwritten. */
export function gaugeFigure(game: GameWithSheets, fight: SheetFight, unit: SheetUnit, index = 0) {
  const gauge = at(game.gauges(unit.sheet, fight.rules), index)
  const { label, max } = gauge
  const value = gauge.get(unit)
  const parts = [
    { label: 'Full', value: max },
    ...(value === max ? [] : [{ label: 'gone', value: value - max }]),
  ]
  return counter<SharedCommand>(label, { value, max, parts }, (typed) => ({
    type: 'setGauge',
    unit: unit.id,
    gauge: index,
    value: typed,
  }))
}

/** A weapon as a row shows it, with its ammunition if the combatant carries it and it has any. */
export function weaponGear(
  game: GameWithSheets,
  fight: SheetFight,
  unit: SheetUnit,
  weapon: Weapon,
  slot: number | null,
) {
  const summary = game.sheets.weapon.summary(weapon, fight.rules)
  const index = game.gauges(unit.sheet, fight.rules).findIndex((gauge) => gauge.slot === slot)
  const ammo = index < 0 ? undefined : gaugeFigure(game, fight, unit, index)
  return { name: weapon.name, summary, hint: summary, ammo }
}
