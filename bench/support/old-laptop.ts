/** Keys in a sample fight on a slow processor, each timed until the last thing that it changes is drawn. */
import type { RuleSystem } from '@core/definition/system'
import { DEFAULT_SYSTEM } from '@core/systems/registry'
import type { Browser } from '@playwright/test'
import { startServer } from '../../tests/e2e/support/server'
import { freshPage, median } from './browser'
import { timeFightKey } from './fight-key'
import type { Figure } from './report'

const SLOWDOWN = 4
const PRESSES = 60

export async function timeOldLaptop(browser: Browser, system: RuleSystem): Promise<Figure[]> {
  const app = await startServer()
  const page = await freshPage(browser)
  await page.setViewportSize({ width: 1366, height: 768 })
  await page.goto(app.url)
  const start = system === DEFAULT_SYSTEM ? 'Run the sample fight' : `Try ${system.name}`
  await page.getByRole('button', { name: start }).press('Enter')
  await page.getByRole('button', { name: 'Skip the tour' }).click()
  const session = await page.context().newCDPSession(page)
  await session.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN })

  const isOver = () => page.getByRole('heading', { name: /wins|is beaten/ }).isVisible()
  const times = []
  while (times.length < PRESSES && !(await isOver())) times.push(await timeFightKey(page, 'Enter'))
  await page.context().close()
  await app.stop()
  const work = `A key in the sample, ${SLOWDOWN}× slower`
  return [
    { work, value: median(times), target: 40 },
    { work: `${work}, the worst of ${times.length}`, value: Math.max(...times), target: 100 },
  ]
}
