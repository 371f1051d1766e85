import { describe, expect, it } from 'vitest'
import { newEncounter, newLine } from '../campaign/create'
import { fightFrom } from '../campaign/muster'
import { playTrial } from '../forecast/trial'
import { TESTED_SYSTEMS } from '../testing/systems'
import { perform } from './engine'
import { ENDINGS } from './gm/gm'

describe.each(TESTED_SYSTEMS)('a protected target in $name', async (system) => {
  const [tracker, catalog, reader] = await Promise.all([
    system.tracker(),
    system.catalog(),
    system.reader(),
  ])
  const starter = await reader.starter('Starter')
  const [{ id: entry }] = starter.roster
  const lines = [newLine('envoy', { entry, protected: true }), newLine('foe', { entry })]
  const encounter = { ...newEncounter('rescue', 'Rescue'), lines }
  const start = fightFrom(catalog, starter, encounter, { campaign: '', seed: 1 })
  const units = start.units.filter((unit) => unit.protected).map(({ id }) => id)
  const { fight } = perform(tracker.engine, start, { type: 'adjust', units, amount: -999 })

  it('loses the fight at the table by dropping, though the party is unhurt', () => {
    const ending = (one) =>
      tracker
        .menu(one)
        .find(({ label }) => label === 'End the fight')
        .flow()
    expect(ending(start).kind).toBe('choose')
    expect(perform(tracker.engine, fight, ending(fight).command).step.lines).toEqual([
      { kind: 'heading', text: ENDINGS.enemy },
    ])
  })

  it('loses it in a forecast too', async () => {
    const forecaster = await system.forecaster()
    const study = forecaster.study(fight, { party: 'focus', enemy: 'focus' })
    expect(playTrial(forecaster, study, 1, 0).fight.ended).toBe('enemy')
  })
})
