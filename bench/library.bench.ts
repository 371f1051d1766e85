/** Opening, searching and saving a campaign, as its roster grows. */
import { recordEdit } from '@core/campaign/edit'
import { at } from '@core/lookup'
import { withCommas } from '@core/words'
import type { Browser, Page } from '@playwright/test'
import { statSync } from 'node:fs'
import { join } from 'node:path'
import { largeCampaign } from '../tests/e2e/support/large-campaign'
import { startServer, type App } from '../tests/e2e/support/server'
import { freshPage, keyWork, launchBrowser, median, timeKey, timeOpening } from './support/browser'
import { timeSyncedWrite } from './support/floor'
import { report, type Figure } from './support/report'

const SIZES = (process.env.ENTRIES ?? '100,1000,10000').split(',').map(Number)
const DOCUMENT = '/api/documents/campaigns/bench'
const ROW = '[role=listbox] [role=option]'
/** Thirty keys, of which the second search has a slip. */
const QUERIES = ['canyon marksman', 'grenadeir elite']
const FRAME_MS = 1000 / 60

async function medianOf(runs: number, measure: (run: number) => Promise<number>) {
  const times: number[] = []
  for (let run = 0; run < runs; run++) times.push(await measure(run))
  return median(times)
}

async function timeRequest(...request: [App, ...Parameters<App['fetch']>]) {
  const [app, path, init] = request
  const start = performance.now()
  const response = await app.fetch(path, init)
  const text = await response.text()
  if (!response.ok) throw new Error(text)
  return performance.now() - start
}

async function timeSearching(
  page: Page,
  time = (key: string) => timeKey(page, key),
): Promise<number> {
  const times: number[] = []
  for (const query of QUERIES) {
    await page.getByRole('searchbox').fill('')
    for (const key of query) times.push(await time(key))
  }
  return median(times)
}

async function onScreen(browser: Browser, app: App): Promise<Figure[]> {
  const url = `${app.url}#/campaign/bench/roster`
  const opening = await timeOpening(browser, url, ROW)
  const page = await freshPage(browser)
  await page.goto('data:text/html,<input type=search>')
  const floor = await timeSearching(page)
  await page.goto(url)
  const searching = await timeSearching(page)
  const work = await timeSearching(page, await keyWork(page))
  await page.getByRole('textbox', { name: 'Armor', exact: true }).focus()
  const editing = await medianOf(30, () => timeKey(page, 'ArrowUp'))
  await page.context().close()
  return [
    { work: 'Open the roster', value: opening },
    { work: 'A key in its search', value: searching, floor, target: floor + FRAME_MS },
    { work: 'Processor time for that key', value: work, target: FRAME_MS },
    { work: 'An edit is on screen', value: editing, floor },
  ]
}

async function onDisk(app: App, size: number): Promise<Figure[]> {
  let state = largeCampaign(size)
  await timeRequest(app, DOCUMENT, { method: 'PUT', body: { state } })
  const loading = await medianOf(3, async () => {
    await app.restart()
    return timeRequest(app, DOCUMENT)
  })
  const saving = await medianOf(30, (base) => {
    const edited = recordEdit(state, 'Notes', ({ roster }) => (at(roster, 7).notes = `${base}`))
    if (!edited) throw new Error('The edit changed nothing')
    state = edited.state
    const changes = [{ id: `edit-${base}`, edit: { kind: 'do', step: edited.step } }]
    return timeRequest(app, `${DOCUMENT}/changes`, { method: 'POST', body: { base, changes } })
  })
  const { size: bytes } = statSync(join(app.dataDir, 'campaigns', 'bench.json'))
  return [
    { work: 'Read and check its file, cold', value: loading },
    { work: 'An edit is on disk', value: saving, floor: await timeSyncedWrite(app.dataDir, bytes) },
  ]
}

/** Unless a figure has a target of its own, ten times the entries may take ten times as long. */
export default async function library(): Promise<void> {
  const browser = await launchBrowser()
  const runs: Figure[][] = []
  try {
    for (const size of SIZES) {
      const app = await startServer()
      try {
        runs.push([...(await onDisk(app, size)), ...(await onScreen(browser, app))])
      } finally {
        await app.stop()
      }
    }
  } finally {
    await browser.close()
  }
  report(
    at(runs, 0).flatMap((_, row) =>
      runs.map((figures, run) => {
        const { work, target, ...figure } = at(figures, row)
        const smaller = runs[run - 1]?.[row]
        const entries = `${withCommas(at(SIZES, run))} entries`
        return {
          ...figure,
          work: `${work}, ${entries}`,
          target: target ?? (smaller && smaller.value * 10),
        }
      }),
    ),
  )
}
