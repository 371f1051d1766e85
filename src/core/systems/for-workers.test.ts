import { expect, it } from 'vitest'
import type { Source } from '../forecast/job'
import { findSystem } from './for-workers'
import { SYSTEMS } from './registry'

const source = {} as Source

it.each(SYSTEMS.filter(({ forecaster }) => forecaster))(
  'gives a worker the forecaster and catalog that the registry has for $name',
  async (system) => {
    const found = findSystem(system.id, source)
    expect(await found.forecaster?.()).toBe(await system.forecaster?.())
    expect(await found.catalog()).toBe(await system.catalog())
  },
)

it('names a system that it does not have', () => {
  expect(() => findSystem('chess', source)).toThrow('“chess” has no forecast')
})
