import { expect, it } from 'vitest'
import { perform } from '../fight/engine'
import { TESTED_SYSTEMS } from '../testing/systems'
import { loadForecaster } from './forecaster'
import { playTrial } from './trial'

// The sides meet first, since in Brave Young Boys the sight of an enemy gives adrenaline.
it.each(TESTED_SYSTEMS)(
  'a forecast aims at the hidden as at anyone else, in $name',
  async (system) => {
    const [forecaster, tracker] = await Promise.all([loadForecaster(system), system.tracker()])
    const { fight } = perform(tracker.engine, forecaster.sample(), tracker.nextRound)
    const outcomes = (hidden: boolean) =>
      forecaster.policies.map(({ id }) => {
        const units = fight.units.map((unit) =>
          unit.side === 'enemy' ? { ...unit, hidden } : unit,
        )
        const study = forecaster.study({ ...fight, units }, { party: id, enemy: id })
        return Array.from(
          { length: 30 },
          (_, trial) => playTrial(forecaster, study, 1, trial).outcome,
        )
      })
    expect(outcomes(true)).toEqual(outcomes(false))
  },
)
