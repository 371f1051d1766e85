import { expect, it } from 'vitest'
import { loadForecaster } from './forecaster'
import { playTrial } from './trial'
import { systemById } from '../systems/registry'
import type { Fight } from '../systems/western/fight/state'

it('does not count someone who was out before the forecast began', async () => {
  const forecaster = await loadForecaster(systemById('western'))
  const start = forecaster.sample() as Fight
  const [fallen] = start.units.filter(({ side }) => side === 'party')
  Object.assign(fallen ?? {}, { damage: 99 })
  const study = forecaster.study(start, { party: 'focus', enemy: 'focus' })
  expect(playTrial(forecaster, study, 1, 0).outcome.figures[0]).toBe(0)
})
