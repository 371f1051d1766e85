/** The forecast and the generator in prep: how soon they show, and the frames on the way. */
import { starterCampaign } from '@core/systems/run-and-gun/import/starter'
import { sampleFight } from '@core/systems/run-and-gun/sample'
import type { Page } from '@playwright/test'
import { sampleCampaign } from '../../tests/e2e/support/forecast'
import { openScreen } from '../../tests/e2e/support/odds-campaign'
import { startServer } from '../../tests/e2e/support/server'
import { freshPage, launchBrowser, median } from '../support/browser'
import type { Figure } from '../support/report'

const RUNS = 5
const FRAME = 1000 / 60

const FIRST = '[aria-label=Forecast] > :not(.stale) [data-figure=wins]'
const ALL = '[aria-label=Forecast][aria-busy=false] > :not(.stale) [data-figure=wins]'
const FOUND = '.result:not(.stale) [data-figure=wins]'

interface Watched {
  first: number
  last: number
  longest: number
}

/** Presses a key, and times the frames that first show each selector anew. */
async function watch(page: Page, key: string, first: string, last = first): Promise<Watched> {
  await page.evaluate(`void (window.watched = new Promise((resolve) => {
    const shows = (selector) => document.querySelector(selector) !== null
    let before, first, longest = 0, changed = !shows('${first}')
    const observer = new MutationObserver(() => (changed ||= !shows('${first}')))
    observer.observe(document.body, { subtree: true, childList: true, attributes: true })
    const tick = (now) => {
      longest = Math.max(longest, now - (before ?? now))
      before = now
      const since = performance.now() - window.pressedAt
      if (changed && shows('${first}')) first ??= since
      if (first === undefined || !shows('${last}')) return requestAnimationFrame(tick)
      observer.disconnect()
      resolve({ first, last: since, longest })
    }
    requestAnimationFrame(tick)
  }))`)
  await page.keyboard.press(key)
  return page.evaluate<Watched>('window.watched')
}

async function editPickets(page: Page): Promise<Watched[]> {
  const edits: Watched[] = []
  for (let run = 0; run < RUNS; run++) {
    const count = page.getByRole('textbox', { name: 'Count of Picket' })
    await page.locator(ALL).waitFor({ timeout: 120_000 })
    await count.fill((await count.inputValue()) === '8' ? '7' : '8')
    edits.push(await watch(page, 'Enter', FIRST, ALL))
  }
  return edits
}

export async function screenFigures(): Promise<Figure[]> {
  const [app, browser] = await Promise.all([startServer(), launchBrowser()])
  try {
    const page = await freshPage(browser)
    await openScreen(app, page, 'encounter/fight', sampleCampaign())
    const edits = await editPickets(page)

    // A careless party wins about a third, which takes nine tenths of the trials of an even fight.
    await page.getByRole('combobox', { name: 'The party plays' }).selectOption('Careless')
    const evens = await editPickets(page)

    const fight = { state: sampleFight('odds', 1) }
    await app.fetch('/api/documents/fights/sample', { method: 'PUT', body: fight })
    const colds: Watched[] = []
    for (let run = 0; run < RUNS; run++) {
      const fresh = await freshPage(browser)
      await fresh.goto(`${app.url}#/fight/sample`)
      await fresh.getByRole('button', { name: 'Forecast from here' }).focus()
      await fresh.waitForTimeout(500)
      colds.push(await watch(fresh, 'Enter', FIRST))
      await fresh.context().close()
    }

    await page.getByRole('combobox', { name: 'The party plays' }).selectOption('Focus fire')
    const state = starterCampaign('Bench')
    await app.fetch('/api/documents/campaigns/starter', { method: 'PUT', body: { state } })
    await page.goto(
      `${app.url}#/campaign/starter/encounter/${state.missions[0]?.encounters[0]?.id}`,
    )
    await page.getByRole('tab', { name: 'Generator' }).click()
    const rolls: Watched[] = []
    for (let run = 0; run < RUNS; run++) {
      await page.getByRole('combobox', { name: 'Shape' }).selectOption({ index: run })
      await page.getByRole('button', { name: 'Reroll', exact: true }).focus()
      rolls.push(await watch(page, 'Enter', FOUND))
    }

    const of = (runs: Watched[], what: keyof Watched) => median(runs.map((run) => run[what]))
    // Frames come in whole steps, so anything under two has dropped none.
    const frames = { floor: FRAME, target: 1.5 * FRAME }
    return [
      { work: 'Screen: an edit to the first estimate', value: of(edits, 'first'), target: 100 },
      { work: 'Screen: an edit to ±1 point', value: of(edits, 'last'), target: 300 },
      { work: 'Screen: the same in an even fight', value: of(evens, 'last'), target: 1000 },
      { work: 'Screen: longest frame meanwhile', value: of(edits, 'longest'), ...frames },
      { work: 'Screen: first estimate, nothing loaded', value: of(colds, 'first'), target: 100 },
      { work: 'Screen: longest frame meanwhile', value: of(colds, 'longest'), ...frames },
      { work: 'Screen: the generator', value: of(rolls, 'last'), target: 2000 },
      { work: 'Screen: longest frame meanwhile', value: of(rolls, 'longest'), ...frames },
    ]
  } finally {
    await browser.close()
    await app.stop()
  }
}
