import * as shared from '../../../fight/spawn'
import type { RollTable } from '../../../tables/schema'
import { checkLinks, nameFinder } from '../../../tables/tables'
import { game } from '../game'
import type { Gear, Profile, Talent } from '../sheet/schema'
import type { Fight } from './schema'

export interface Setup extends shared.Setup<Profile> {
  tables?: readonly RollTable[]
  armory?: readonly Gear[]
  talents?: readonly Talent[]
}

/** A fight's own copy of its tables, with the gear that they name. */
export function tablesAndGear(tables: readonly RollTable[], armory: readonly Gear[]) {
  checkLinks(tables)
  const gearIn = nameFinder(armory)
  const named = tables.flatMap(({ rows }) => rows.flatMap(({ text }) => gearIn(text) ?? []))
  return { tables: [...tables], armory: [...new Set(named)] }
}

/** A fight before its first round. The `nextRound` command starts it. */
export function createFight({ tables = [], armory = [], talents, ...setup }: Setup): Fight {
  const own = { ...tablesAndGear(tables, armory), ...(talents && { talents: [...talents] }) }
  return shared.createFight(game, setup, own)
}
