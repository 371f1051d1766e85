/** Parts of a row that any game with sheets may use. */
import type { GameWithSheets, SheetFight, SheetUnit } from '../../definition/sheets'
import { at } from '../../lookup'
import { statLine } from '../../text/sheet-lines'
import { unitLabel } from '../combatants'
import { unitTurns } from '../indexes'
import type { Id } from '../schema'
import type { SharedCommand } from '../sheet-engine'
import { currentTurn } from '../turns'
import { figure } from './flows'
import type { RowView } from './view'

function turnMark(fight: SheetFight, id: Id): RowView<never>['turn'] {
  if (currentTurn(fight)?.actors.includes(id)) return 'current'
  const turns = unitTurns(fight, id)
  if (turns.length === 0) return 'none'
  return turns.every(({ status }) => status === 'done') ? 'done' : 'waiting'
}

/** One of a combatant's gauges, as a number that can be overwritten. */
export function gaugeFigure(
  game: GameWithSheets,
  fight: SheetFight,
  unit: SheetUnit,
  index: number,
) {
  const gauge = at(game.gauges(unit.sheet, fight.rules), index)
  const { label, max } = gauge
  const value = gauge.get(unit)
  const parts = [
    { label: 'Full', value: max },
    ...(value === max ? [] : [{ label: 'gone', value: value - max }]),
  ]
  const set = (typed: number): SharedCommand => ({
    type: 'setGauge',
    unit: unit.id,
    gauge: index,
    value: typed,
  })
  return { ...figure(label, String(value), parts, set), value, max }
}

/** The ammunition of the weapon at this position, if it counts any. */
export function ammoFigure(
  game: GameWithSheets,
  fight: SheetFight,
  unit: SheetUnit,
  slot: number | null,
) {
  const index = game.gauges(unit.sheet, fight.rules).findIndex((gauge) => gauge.slot === slot)
  return index < 0 ? undefined : gaugeFigure(game, fight, unit, index)
}

/** All of a row but its note, figures, gear, counters and chips. */
export function rowBase(game: GameWithSheets, fight: SheetFight, unit: SheetUnit) {
  return {
    name: unitLabel(unit),
    about: [statLine(game.sheets, unit.sheet), unit.notes].filter(Boolean).join('\n'),
    side: unit.side,
    turn: turnMark(fight, unit.id),
    out: game.isOut(unit),
    hidden: unit.hidden,
    health: gaugeFigure(game, fight, unit, 0),
  }
}
