/** What the rows of these games have in common. */
import { labelOf } from '../../encounter/combatants'
import { figure } from '../../encounter/flows'
import type { Id } from '../../encounter/schema'
import { currentTurn } from '../../encounter/turns'
import type { RowView } from '../../encounter/view'
import { at } from '../../lookup'
import { statLine } from '../../text/sheet-lines'
import type { GmCommand } from '../fight/gm'
import { turnsOf } from '../fight/indexes'
import type { Fight, Game, Unit } from '../game'
import { addForm, editForm } from './forms'

function turnMark(fight: Fight, id: Id): RowView<never>['turn'] {
  if (currentTurn(fight)?.actors.includes(id)) return 'current'
  const turns = turnsOf(fight, id)
  if (turns.length === 0) return 'none'
  return turns.every(({ status }) => status === 'done') ? 'done' : 'waiting'
}

/** One of a combatant's gauges, as a number that can be overwritten. */
export function gaugeFigure(game: Game, fight: Fight, unit: Unit, index: number) {
  const gauge = at(game.gauges(unit.sheet, fight.rules), index)
  const { label, max } = gauge
  const value = gauge.get(unit)
  const parts = [
    { label: 'Full', value: max },
    ...(value === max ? [] : [{ label: 'gone', value: value - max }]),
  ]
  const set = (typed: number): GmCommand => ({
    type: 'setGauge',
    unit: unit.id,
    gauge: index,
    value: typed,
  })
  return { ...figure(label, String(value), parts, set), value, max }
}

/** The ammunition of the weapon at this position, if it counts any. */
export function ammoFigure(game: Game, fight: Fight, unit: Unit, slot: number | null) {
  const index = game.gauges(unit.sheet, fight.rules).findIndex((gauge) => gauge.slot === slot)
  return index < 0 ? undefined : gaugeFigure(game, fight, unit, index)
}

/** All of a row but its note, figures, gear, counters and chips. */
export function rowBase(game: Game, fight: Fight, unit: Unit) {
  return {
    name: labelOf(unit),
    about: [statLine(game.sheets, unit.sheet), unit.notes].filter(Boolean).join('\n'),
    side: unit.side,
    turn: turnMark(fight, unit.id),
    out: game.isOut(unit),
    hidden: unit.hidden,
    health: gaugeFigure(game, fight, unit, 0),
  }
}

/** The parts of a tracker that most games leave as they are. Spread it, and override the rest. */
export function trackerBase(game: Game) {
  return {
    addForm: (fight: Fight) => addForm(game, fight),
    editForm: (fight: Fight, unit: Unit) => editForm(game, fight, unit),
  }
}
