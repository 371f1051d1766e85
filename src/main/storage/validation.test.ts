import { flintlock } from '@core/systems/flintlock'
import { addSystem } from '@core/systems/registry'
import { expect, it } from 'vitest'
import { faultIn } from './validation'

it('checks the fights of a system that is added at run time by that system’s schemas', async () => {
  addSystem(flintlock)
  const ref = { kind: 'fights', id: 'boarders' }
  const fight = (await flintlock.tracker()).sample('campaign', 1, {})
  expect(await faultIn(ref, fight)).toBeUndefined()
  fight.units[0].loaded = 'yes'
  expect(await faultIn(ref, fight)).toMatch(/^units\.0\.loaded/)
})
