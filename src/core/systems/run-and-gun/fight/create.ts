import * as shared from '../../../fight/spawn'
import type { RollTable } from '../../../tables/schema'
import { tablesAndGear } from '../campaign/sheet-handling'
import { game } from '../game'
import type { Gear, Profile, Talent } from '../sheet/schema'
import type { Fight } from './schema'

export interface Setup extends shared.Setup<Profile> {
  tables?: readonly RollTable[]
  armory?: readonly Gear[]
  talents?: readonly Talent[]
}

/** A fight before its first round. The `nextRound` command starts it. */
export function createFight({ tables = [], armory = [], talents, ...setup }: Setup): Fight {
  const own = { ...tablesAndGear(tables, armory), ...(talents && { talents: [...talents] }) }
  return shared.createFight(game, setup, own)
}
