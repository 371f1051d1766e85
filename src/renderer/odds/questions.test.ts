import { systemById } from '@core/systems/registry'
import { expect, it, onTestFinished } from 'vitest'
import { questions } from './questions'

it('tells the weapon builder and the threat matrix of a system that has no odds', async () => {
  const system = systemById('western')
  const own = system.odds
  onTestFinished(() => void (system.odds = own))
  delete system.odds
  const source = JSON.stringify({ campaign: { system: 'western' }, encounter: {} })
  for (const { refusal } of [await questions.standIns('western'), await questions.threats(source)])
    expect(refusal).toContain('d10 Western has no exact odds.')
})
