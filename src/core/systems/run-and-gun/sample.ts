import sample from '@resources/run-and-gun/sample-fight.json' with { type: 'json' }
import { createSample, sampleForces } from '../../import/sample'
import type { Setup } from './fight/create'
import { game } from './game'
import { readGear } from './sheet/item-line'

/** The sample's parts, for tests that play it with changes. */
export function sampleSetup(): Omit<Setup, 'campaign' | 'seed'> {
  return {
    name: sample.name,
    forces: sampleForces(sample, ({ name, stats }) => game.readSheet(stats, name)),
    tables: sample.tables,
    armory: sample.armory.map(({ name, stats }) => readGear(stats, name)),
  }
}

export const sampleFight = createSample(game, sample)
