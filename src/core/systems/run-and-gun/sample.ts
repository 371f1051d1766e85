import sample from '@resources/run-and-gun/sample-fight.json' with { type: 'json' }
import type { Side } from '../../encounter/schema'
import { createFight, type Setup } from './fight/create'
import type { Fight } from './fight/schema'
import type { Force } from './fight/spawn'
import { readItem } from './sheet/item-line'
import { readStatLine } from './sheet/read-stat-line'
import { readWeapon } from './sheet/weapon-line'

interface Line {
  name: string
  stats: string
  count?: number
  range?: string
  driver?: Line
}

function forceOf(line: Line, side: Side): Force {
  const { profile } = readStatLine(line.stats, { name: line.name })
  const crew = line.driver && [{ sheet: forceOf(line.driver, side).sheet, seat: 'driver' as const }]
  return { sheet: profile, side, count: line.count, range: line.range, crew }
}

export function sampleSetup(): Omit<Setup, 'campaign' | 'seed'> {
  return {
    name: sample.name,
    forces: [
      ...sample.party.map((line) => forceOf(line, 'party')),
      ...sample.enemies.map((line) => forceOf(line, 'enemy')),
    ],
    tables: sample.tables,
    armory: sample.armory.map(
      ({ name, stats }) => readItem(name, stats) ?? readWeapon(stats, name),
    ),
  }
}

export function sampleFight(campaign: string, seed: number, rules?: Setup['rules']): Fight {
  return createFight({ ...sampleSetup(), campaign, seed, rules })
}
