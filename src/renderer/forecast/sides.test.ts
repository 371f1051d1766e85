import { SYSTEMS } from '@core/systems/registry'
import { expect, it } from 'vitest'
import { sidesOf } from './sides'

it.each(SYSTEMS)(
  'the page’s worker finds the forecaster and the catalog of $id',
  async (system) => {
    expect(await sidesOf(system.id).forecaster()).toBe(await system.forecaster())
    expect(await sidesOf(system.id).catalog()).toBe(await system.catalog())
  },
)
