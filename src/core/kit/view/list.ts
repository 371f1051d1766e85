/** The list, the tray and the range grid. */
import { labelOf, nameOf } from '../../encounter/combatants'
import { choose, figure, option } from '../../encounter/flows'
import type { Id, Turn } from '../../encounter/schema'
import { currentTurn } from '../../encounter/turns'
import type { Grid, RowRef, RowView, Tracker, TrayItem } from '../../encounter/view'
import { groupDistance } from '../../fight/battlefield'
import { isWaiting } from '../../fight/rounds'
import { bandIndex, distanceText } from '../../fight/scale'
import { at } from '../../lookup'
import type { GmCommand } from '../fight/gm'
import { turnsOf } from '../fight/indexes'
import { isUp, unitAt } from '../fight/units'
import type { Fight, Game, Unit } from '../game'
import { statLine } from '../sheet/stat-line'
import { adjust, distanceFlow } from './offers'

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

export function reinforcements(fight: Fight): TrayItem<GmCommand>[] {
  return fight.groups
    .filter((group) => isWaiting(fight, group))
    .map(({ id, name, arrives }) => ({
      key: `group ${id}`,
      label: arrives === null ? 'On call' : `Round ${arrives}`,
      text: `${name}: reinforcements`,
      flow: () => choose(name, [option<GmCommand>('Bring in now', { type: 'bringIn', group: id })]),
    }))
}

export function gridOf(game: Game, fight: Fight): Grid<GmCommand> {
  const scale = game.scale(fight.rules)
  const standing = fight.groups.filter(({ members }) =>
    members.some((id) => isUp(game, unitAt(fight, id))),
  )
  const idsOf = (wanted: string) =>
    standing.filter(({ side }) => side === wanted).map(({ id }) => id)
  return {
    lanes: scale.bands.map(({ label }) => label),
    rows: idsOf('party'),
    columns: idsOf('enemy'),
    name(id) {
      const { name, members } = at(fight.groups, id)
      return members.length === 1 ? nameOf(fight, at(members, 0)) : name
    },
    cell(row, column) {
      const pair = [at(fight.groups, row), at(fight.groups, column)] as const
      const distance = groupDistance(fight, ...pair)
      const band = bandIndex(scale, distance)
      return {
        letter: at(scale.bands, band).label.charAt(0) + (scale.unit ? ` ${distance}` : ''),
        text: distanceText(scale, distance),
        nearness: 1 - band / Math.max(1, scale.bands.length - 1),
        lane: band,
        moveTo: (lane) => ({
          type: 'setDistance',
          group: row,
          other: column,
          distance: at(scale.bands, lane).at,
        }),
        edit: () => distanceFlow(game, fight, ...pair),
      }
    },
  }
}

type Usual = 'rulings' | 'sections' | 'rows' | 'lead' | 'name' | 'tray' | 'grid' | 'adjust'

/** The parts of a tracker that most games leave as they are. Spread it, and override the rest. */
export function trackerBase(game: Game): Pick<Tracker<Fight, GmCommand>, Usual> {
  return {
    rulings: game.rulings,
    sections: [],
    rows: (fight) => rowsOf(game, fight),
    lead: (_, { units }) => units[0],
    name: nameOf,
    tray: reinforcements,
    grid: (fight) => gridOf(game, fight),
    adjust: (fight, unit) => adjust(game, fight, unit),
  }
}
