import { expect, it } from 'vitest'
import { encountersOf } from '../../../campaign/uses'
import { subjectOfEncounter } from '../../../forecast/job'
import { Pool } from '../../../forecast/pool'
import { Simulator } from '../../../forecast/simulator'
import { systemById } from '../../registry'
import { starterCampaign } from '../import/starter'

it('takes a fresh starter party from a trivial fight to a fair one', async () => {
  const campaign = starterCampaign('Test')
  const pool = new Pool(() => new Simulator(systemById), 1)
  const labels = []
  for (const { encounter } of encountersOf(campaign)) {
    const forecast = await pool.forecast(
      { ...subjectOfEncounter(campaign, encounter), seed: 1 },
      400,
    )
    labels.push(forecast?.difficulty)
  }
  expect(labels).toEqual(['trivial', 'easy', 'easy', 'easy', 'fair'])
})
