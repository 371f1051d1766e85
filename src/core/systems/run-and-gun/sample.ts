import sample from '@resources/run-and-gun/sample-fight.json' with { type: 'json' }
import { sampleForces } from '../../import/sample'
import { strictly } from '../../text/problems'
import { createFight, type Setup } from './fight/create'
import type { Fight } from './fight/schema'
import { readGear } from './sheet/item-line'
import { readFighter } from './sheet/read-stat-line'

export function sampleSetup(): Omit<Setup, 'campaign' | 'seed'> {
  return {
    name: sample.name,
    forces: sampleForces(sample, ({ name, stats }) => strictly(readFighter(stats, { name }))),
    tables: sample.tables,
    armory: sample.armory.map(({ name, stats }) => readGear(stats, name)),
  }
}

export function sampleFight(campaign: string, seed: number, rules?: Setup['rules']): Fight {
  return createFight({ ...sampleSetup(), campaign, seed, rules })
}
