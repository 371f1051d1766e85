import { SeededDice, seedState } from '@core/dice/dice'
import { DEFAULT_SYSTEM } from '@core/systems/registry'
import { onTestFinished } from 'vitest'
import { startServer } from '../../e2e/support/server'
import { scriptedGm } from '../../support/scripted-gm'
import { Evening } from './evening'
import { Ledger } from './ledger'

/** The built app, with a campaign and a fight that has just been prepared. */
export async function running({
  system = DEFAULT_SYSTEM,
  seed = 1,
  ...options
}: Parameters<typeof startServer>[0] & { system?: typeof DEFAULT_SYSTEM; seed?: number } = {}) {
  const app = await startServer(options)
  onTestFinished(app.stop)
  const dice = new SeededDice(seedState(seed))
  const ledger = new Ledger(app)
  const evening = new Evening(await scriptedGm(system), ledger, dice)
  await evening.begin()
  return { app, dice, ledger, evening }
}
