/** Typing in the quick-add box, as the roster grows. */
import { largeCampaign } from '../tests/e2e/support/large-campaign'
import { startServer } from '../tests/e2e/support/server'
import { freshPage, launchBrowser, median, timeKey } from './support/browser'
import { report, type Figure } from './support/report'

const LINE = '8 canyon marksmen long, 2 dune sco'
const FRAME_MS = 1000 / 60

export default async function bench(): Promise<void> {
  const figures: Figure[] = []
  const browser = await launchBrowser()
  const app = await startServer()
  try {
    for (const size of [100, 1_000, 10_000]) {
      const body = { state: largeCampaign(size) }
      await app.fetch(`/api/documents/campaigns/of-${size}`, { method: 'PUT', body })
      const page = await freshPage(browser)
      await page.goto(`${app.url}#/campaign/of-${size}`)
      await page.getByRole('combobox', { name: 'Who is in the fight' }).focus()
      const [typed, idle]: [number[], number[]] = [[], []]
      for (const key of LINE) {
        typed.push(await timeKey(page, key))
        idle.push(await timeKey(page, 'Shift'))
      }
      const work = `A key in the quick-add box, roster of ${size}`
      figures.push({ work, value: median(typed), floor: median(idle), target: FRAME_MS })
      await page.context().close()
    }
  } finally {
    await Promise.all([browser.close(), app.stop()])
  }
  report(figures)
}
