import { expect, it } from 'vitest'
import { allEncounters } from '../../../campaign/uses'
import { encounterSubject } from '../../../forecast/job'
import { Pool } from '../../../forecast/pool'
import { Simulator } from '../../../forecast/simulator'
import { interval, type Forecast } from '../../../forecast/summary'
import { at } from '../../../lookup'
import { systemById } from '../../registry'
import { starterCampaign } from '../import/starter'

const TRIALS = 400

/** Where the true chance lies, to three standard errors, so that no claim rests on a lucky seed. */
const bounds = (share: number) => interval(share, TRIALS, 3)

// A first mission must be safe to learn on, winnable throughout, and build up to its last fight.
it.each([1, 2])('the starter mission suits a fresh party (seed %i)', async (seed) => {
  const campaign = starterCampaign('Test')
  const pool = new Pool(() => new Simulator(systemById), 1)
  const fights = (await Promise.all(
    allEncounters(campaign).map(({ encounter }) =>
      pool.forecast({ ...encounterSubject(campaign, encounter), seed }, TRIALS),
    ),
  )) as Forecast[]
  const [first, last] = [at(fights, 0), at(fights, fights.length - 1)]

  expect(bounds(first.partyWins)[0]).toBeGreaterThan(0.95)
  expect(bounds(first.someoneDown)[1]).toBeLessThan(0.25)
  for (const { partyWins, stalemates } of fights) {
    expect(bounds(partyWins)[0]).toBeGreaterThan(0.75)
    expect(bounds(stalemates)[1]).toBeLessThan(0.05)
  }
  for (const earlier of fights.slice(0, -1))
    expect(bounds(last.someoneDown)[0]).toBeGreaterThan(bounds(earlier.someoneDown)[1])
})
