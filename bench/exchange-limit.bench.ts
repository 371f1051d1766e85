/** The import screen with as many entries as one import takes. The page must go on drawing. */
import { LIMITS } from '@core/limits'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { largeCampaign } from '../tests/e2e/support/large-campaign'
import { startServer } from '../tests/e2e/support/server'
import { launchBrowser } from './support/browser'
import { put } from './support/fights'
import { report, type Figure } from './support/report'
import { rosterFile } from './whole-app/data'
import { shows, timedPage, timeWait } from './whole-app/stopwatch'

const ROWS = Number(process.env.ENTRIES ?? LIMITS.importEntries)
const LONGEST_STALL = 100

const WATCH_FRAMES = `
  let last = performance.now()
  const frame = () => {
    const now = performance.now()
    window.stall = Math.max(window.stall ?? 0, now - last)
    last = now
    requestAnimationFrame(frame)
  }
  frame()
`

export default async function () {
  const figures: Figure[] = []
  const browser = await launchBrowser()
  const app = await startServer()
  try {
    const file = join(app.dataDir, 'roster.csv')
    writeFileSync(file, await rosterFile(ROWS))
    await put(app, 'campaigns/campaign', 'PUT', { state: largeCampaign(10) })
    const page = await timedPage(browser, 'main h1')
    await page.goto(`${app.url}#/campaign/campaign/import`)
    await page.getByRole('button', { name: 'Choose a file' }).waitFor()
    await page.evaluate(WATCH_FRAMES)

    async function time(work: string, act: () => Promise<unknown>, until: string) {
      await page.evaluate('stall = 0')
      const { total, silent } = await timeWait(page, act, until)
      await page.getByTestId('save-status').getByText('Saved', { exact: true }).waitFor()
      figures.push(
        { work, value: total },
        { work: '  until progress shows', value: silent, target: LONGEST_STALL },
        { work: '  longest frame', value: await page.evaluate('stall'), target: LONGEST_STALL },
      )
    }
    const menu = (count: number) => shows('footer button:enabled', `Import ${count} entries`)
    await time('Preview a CSV', () => page.locator('[type=file]').setInputFiles(file), menu(ROWS))
    const untick = () => page.locator('.entry [type=checkbox]').first().click()
    await time('Untick an entry', untick, menu(ROWS - 1))
    const accept = () => page.getByRole('button', { name: /^Import \d/ }).click()
    await time('Import the rest', accept, shows('main h1', 'Roster'))
  } finally {
    await Promise.all([browser.close(), app.stop()])
  }
  report(figures)
}
