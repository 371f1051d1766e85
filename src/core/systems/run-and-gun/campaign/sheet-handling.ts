/** Run & Gun's sheets on their way into a fight and back. */
import type { SheetHandling, Supplies } from '../../../definition/sheet-handling'
import type { Id } from '../../../fight/schema'
import { unitAt, unitGroup } from '../../../fight/units'
import { sectionsIn } from '../../../fight/vehicles/sections'
import type { RollTable } from '../../../tables/schema'
import { checkLinks, nameFinder } from '../../../tables/tables'
import { strictly } from '../../../text/problems'
import { capitalised, counted } from '../../../words'
import type { Fight, Group, Unit } from '../fight/schema'
import { derive } from '../sheet/derive'
import { readGear } from '../sheet/item-line'
import { newCharacter } from '../sheet/profiles'
import { readFighter } from '../sheet/read-stat-line'
import type { Boss, Gear, Profile } from '../sheet/schema'
import { belongings, sheetAfter, withBelongings } from './belongings'
import type { Body } from './bodies'
import type { Options } from './schema'
import { newOptions, talentBook } from './talent-book'

function summary(sheet: Profile, _rules: unknown, options: Options): string {
  const air = sheet.flight ? ['flies'] : sheet.dropSpeed === null ? [] : ['drops in']
  if (sheet.kind === 'boss')
    return ['Boss', counted(sheet.sections.length, 'section'), ...air].join(', ')
  const { level, stats } = derive(sheet, talentBook(options))
  const what = sheet.kind === 'vehicle' ? 'Vehicle' : capitalised(level)
  return [what, `${stats.hp} HP`, ...air, sheet.weapons[0]?.name ?? 'unarmed'].join(', ')
}

/** Every number is listed, since the GM may have changed any of them in the fight. */
function unitAsBody({ name, level, stats, talents, weapons, items, chassis }: Unit): Body {
  const gear = { weapons: weapons.map(({ weapon }) => weapon), items }
  const body = { ...newCharacter(name), level, listed: { ...stats }, talents, ...gear }
  return chassis ? { ...body, kind: 'vehicle', chassis } : body
}

/** When a boss fails, as a sheet has it: the core goes by its place among the sections. */
export function sheetFailure({ fails }: Group, sections: Unit[]): Boss['fails'] {
  if (fails?.when !== 'core') return fails ?? { when: 'all' }
  return { when: 'core', section: sections.findIndex(({ id }) => id === fails.section) }
}

function unitSheet(fight: Fight, id: Id): Profile {
  const unit = unitAt(fight, id)
  if (unit.ride !== null) return unitAsBody(unit)
  const group = unitGroup(fight, unit)
  const air = { flight: group.flight, dropSpeed: group.drop?.speed ?? null }
  if (!group.fails) return { ...unitAsBody(unit), ...air }
  const units = sectionsIn(fight, group)
  const sections = units.map(unitAsBody).filter((body) => body.kind === 'vehicle')
  return { kind: 'boss', name: group.name, ...air, sections, fails: sheetFailure(group, units) }
}

/** A fight's own copy of its tables, with the gear that they name. */
export function tablesAndGear(tables: readonly RollTable[], armory: readonly Gear[]) {
  checkLinks(tables)
  const gearIn = nameFinder(armory)
  const named = tables.flatMap(({ rows }) => rows.flatMap(({ text }) => gearIn(text) ?? []))
  return { tables: [...tables], armory: [...new Set(named)] }
}

export const sheetHandling: SheetHandling<Fight, Unit, Profile> & Supplies<Fight> = {
  readSheet: (stats, name, options?: Options, armory?) =>
    strictly(readFighter(stats, { name, armory, talents: options && talentBook(options) })),
  readGear,
  summary,
  unitSheet,
  sheetAfter,
  belongings,
  withBelongings,
  newOptions,
  fromOptions: (options: Options) => ({ talents: [...talentBook(options)] }),
  fromTables: tablesAndGear,
}
