import { expect, it } from 'vitest'
import { SYSTEMS } from '../systems/registry'
import { sidesOf } from './sides'

it.each(SYSTEMS)('a worker finds the forecaster and the catalog of $id', async (system) => {
  expect(await sidesOf(system.id).forecaster()).toBe(await system.forecaster())
  expect(await sidesOf(system.id).catalog()).toBe(await system.catalog())
})
