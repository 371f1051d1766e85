/** The list and its rows. */
import { labelOf } from '../../encounter/combatants'
import { figure } from '../../encounter/flows'
import type { Id, Turn } from '../../encounter/schema'
import { currentTurn } from '../../encounter/turns'
import type { RowRef, RowView } from '../../encounter/view'
import { at } from '../../lookup'
import type { GmCommand } from '../fight/gm'
import { turnsOf } from '../fight/indexes'
import { isUp, unitAt } from '../fight/units'
import type { Fight, Game, Unit } from '../game'
import { statLine } from '../sheet/stat-line'
import { addForm, editForm } from './forms'

/** Everyone once, at their first turn of the round, and then those without one. */
export function rowsOf(
  game: Game,
  fight: Fight,
  sectionOf: (turn: Turn) => string = () => 'Order',
): RowRef[] {
  const refs: RowRef[] = []
  const listed = new Uint8Array(fight.units.length)
  function list({ id, group, presence }: Unit, section: string, slot?: number): void {
    if (listed[id] || presence === 'removed') return
    listed[id] = 1
    refs.push({ key: `unit ${id}`, section, units: [id], group, nested: false, slot, lines: 1 })
  }
  for (const id of fight.order) {
    const turn = at(fight.turns, id)
    for (const actor of turn.actors) list(unitAt(fight, actor), sectionOf(turn), turn.slot)
  }
  for (const unit of fight.units) if (isUp(game, unit)) list(unit, 'No turn')
  for (const unit of fight.units) if (unit.presence === 'waiting') list(unit, 'Reinforcements')
  for (const unit of fight.units) list(unit, 'Out')
  return refs
}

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
    rows: (fight: Fight) => rowsOf(game, fight),
    addForm: (fight: Fight) => addForm(game, fight),
    editForm: (fight: Fight, unit: Unit) => editForm(game, fight, unit),
  }
}
