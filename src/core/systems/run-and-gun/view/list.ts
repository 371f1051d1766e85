/** The rows of the order, top to bottom. */
import type { Id } from '../../../encounter/schema'
import type { RowRef } from '../../../encounter/view'
import { isSection, sectionsIn } from '../../../fight/sections'
import { at } from '../../../lookup'
import { BAND_NAMES } from '../bands'
import type { Fight, Unit } from '../fight/schema'
import { bodyOf, groupOf, squadOf, unitAt } from '../fight/units'

const BOSS_LINES = 1.5
/** The same string each time, so that comparing two lists compares no letters. */
const UNIT_KEYS: string[] = []

function sectionWithoutTurn({ presence, state }: Unit): string {
  return presence === 'waiting' ? 'Reinforcements' : state === 'up' ? 'No turn' : 'Out'
}

export function rows(fight: Fight): RowRef[] {
  const refs: RowRef[] = []
  const listed = new Uint8Array(fight.units.length)

  /** Lists a unit with all that shares its place: its squad, its vehicle and crew, or its boss. */
  function list(unit: Unit, section: string, slot?: number): void {
    if (listed[unit.id] || unit.presence === 'removed') return
    const body = bodyOf(fight, unit)
    const { group } = body
    if (!isSection(fight, body)) return listBody(body, group, section, slot, false)
    refs.push({
      key: `boss ${group}`,
      section,
      units: [],
      group,
      nested: false,
      slot,
      lines: BOSS_LINES,
    })
    for (const part of sectionsIn(fight, groupOf(fight, body)))
      listBody(part, group, section, slot, true)
  }

  function listBody(
    unit: Unit,
    group: Id,
    section: string,
    slot: number | undefined,
    nested: boolean,
  ): void {
    const alone = unit.squad === null
    const units = alone ? [unit.id] : squadOf(fight, unit).map(({ id }) => id)
    for (const id of units) listed[id] = 1
    // A move can take part of a squad into another group, where it has a row of its own.
    const apart = unitAt(fight, unit.squad ?? unit.id).group === group ? '' : ` in ${group}`
    const key = alone ? (UNIT_KEYS[unit.id] ??= `unit ${unit.id}`) : `squad ${unit.squad}${apart}`
    refs.push({ key, section, units, group, nested, slot, lines: 1 })
    for (const id of unit.crew) listBody(unitAt(fight, id), group, section, slot, true)
  }

  for (const id of fight.order) {
    const { actors, band, slot } = at(fight.turns, id)
    for (const actor of actors) list(unitAt(fight, actor), BAND_NAMES[band], slot)
  }
  const rest = fight.units.filter(({ id }) => !listed[id])
  for (const section of ['No turn', 'Reinforcements', 'Out']) {
    for (const unit of rest) if (sectionWithoutTurn(unit) === section) list(unit, section)
  }
  return refs
}
