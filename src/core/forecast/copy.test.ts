import { freeze } from 'immer'
import { expect, it } from 'vitest'
import { SYSTEMS } from '../systems/registry'
import { fightCopier } from './copy'
import { playTrial } from './trial'

it.each(SYSTEMS)(
  'copies all of a fight of $name, and shares only what is named',
  async (system) => {
    const fight = await (await system.forecaster()).sample()
    const copy = fightCopier(fight, ['groups'])()
    expect(copy).toEqual(fight)
    expect(copy.groups).toBe(fight.groups)
    expect(copy.units[0]?.effects).not.toBe(fight.units[0]?.effects)
  },
)

it.each(SYSTEMS)('shares nothing that the rules of $name change', async (system) => {
  const forecaster = await system.forecaster()
  const frozen = freeze(await forecaster.sample(), true)
  const study = forecaster.study(frozen, { party: 'focus', enemy: 'careless' })
  for (let trial = 0; trial < 20; trial++)
    expect(() => playTrial(forecaster, study, 1, trial)).not.toThrow()
})
