import { SeededDice } from '../../../dice/dice'
import { blankFight } from '../../../encounter/create'
import type { RollTable } from '../../../tables/schema'
import { checkLinks, nameFinder } from '../../../tables/tables'
import { houseRules } from '../rulings'
import type { Gear, Talent } from '../sheet/schema'
import { TALENTS } from '../sheet/talents'
import type { Fight } from './schema'
import { addForces, type Force } from './spawn'

export interface Setup {
  name: string
  /** The campaign's id. */
  campaign: string
  seed: number
  forces: readonly Force[]
  rules?: Readonly<Record<string, string>>
  tables?: readonly RollTable[]
  armory?: readonly Gear[]
  talents?: readonly Talent[]
}

/** A fight before its first round. The `nextRound` command starts it. */
export function createFight({
  name,
  campaign,
  seed,
  forces,
  rules,
  tables = [],
  armory = [],
  talents = TALENTS,
}: Setup): Fight {
  checkLinks(tables)
  const gearIn = nameFinder(armory)
  const named = tables.flatMap(({ rows }) => rows.flatMap(({ text }) => gearIn(text) ?? []))
  const fight: Fight = {
    ...blankFight('run-and-gun', { campaign, name, seed }),
    rules: houseRules(rules),
    pending: [],
    setAside: [],
    wrecks: [],
    pickUps: [],
    loot: [],
    lastRoll: null,
    tables: [...tables],
    armory: [...new Set(named)],
    talents: [...talents],
  }
  addForces(fight, { dice: new SeededDice(fight.generator), log: undefined }, forces)
  return fight
}
