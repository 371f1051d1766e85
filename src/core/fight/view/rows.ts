/** The rows of the order, top to bottom. */
import type { Game } from '../../definition/game'
import { at } from '../../lookup'
import { squad } from '../names'
import type { Combatant, Fight, Id, Turn } from '../schema'
import { unitAt, unitGroup, unitsAt } from '../units'
import { outerBody } from '../vehicles/riders'
import { isSection, sectionsIn } from '../vehicles/sections'
import type { RowRef, RowView } from './view'

const BOSS_LINES = 1.5

/** The mark on the row of someone who has these turns in the round. */
export function turnStatus(fight: Fight, turns: readonly Turn[]): RowView['turn'] {
  if (turns.length === 0) return 'none'
  if (turns.some(({ id }) => id === fight.current)) return 'current'
  return turns.every(({ status }) => status === 'done') ? 'done' : 'waiting'
}

/** Everyone once, at their first turn of the round and under its `heading`, and then those without one. */
export function orderRows<F extends Fight>(
  game: Game,
  fight: F,
  heading: (turn: F['turns'][number]) => string = () => 'Order',
): RowRef[] {
  const rows: RowRef[] = []
  const listed = new Set<Id>()

  /** Lists a combatant with all that shares their place: their squad, their vehicle, or their boss. */
  function list(unit: Combatant, section: string, slot?: number): void {
    if (listed.has(unit.id) || unit.presence === 'removed') return
    const body = outerBody(fight, unit)
    const { group } = body

    function listWithCrew(one: Combatant, nested: boolean): void {
      const units = squad(game, fight, one).map(({ id }) => id)
      for (const id of units) listed.add(id)
      const key = game.squadKey?.(fight, one) ?? `unit ${one.id}`
      rows.push({ key, section, units, group, nested, slot, lines: 1 })
      for (const rider of unitsAt(fight, one.crew)) listWithCrew(rider, true)
    }

    if (!isSection(fight, body)) return listWithCrew(body, false)
    const key = `boss ${group}`
    rows.push({ key, section, units: [], group, nested: false, slot, lines: BOSS_LINES })
    for (const part of sectionsIn(fight, unitGroup(fight, body))) listWithCrew(part, true)
  }

  for (const id of fight.order) {
    const turn = at(fight.turns, id)
    for (const actor of turn.actors) list(unitAt(fight, actor), heading(turn), turn.slot)
  }
  const rest = fight.units.filter(({ id }) => !listed.has(id))
  for (const unit of rest)
    if (unit.presence === 'present' && !game.isOut(unit)) list(unit, 'No turn')
  for (const unit of rest) if (unit.presence === 'waiting') list(unit, 'Reinforcements')
  for (const unit of rest) list(unit, 'Out')
  return rows
}
