/** Opening, searching and saving a campaign, as its roster grows. */
import { recordEdit } from '@core/campaign/edit'
import { at } from '@core/lookup'
import { chromium, type Browser, type Page } from '@playwright/test'
import { writeFile } from 'atomically'
import Table from 'cli-table3'
import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { CHROMIUM_ARGS, findChromium } from '../scripts/chromium'
import { largeCampaign } from '../tests/e2e/support/large-campaign'
import { startServer, type App } from '../tests/e2e/support/server'

const SIZES = [100, 1_000, 10_000]
const DOCUMENT = '/api/documents/campaigns/bench'
const QUERIES = ['canyon marksman', 'grenadeir elite']

const median = (times: number[]) =>
  at(
    times.toSorted((a, b) => a - b),
    times.length >> 1,
  )

async function medianOf(runs: number, measure: (run: number) => Promise<number>) {
  const times: number[] = []
  for (let run = 0; run < runs; run++) times.push(await measure(run))
  return median(times)
}

async function timed(work: () => Promise<unknown>) {
  const start = performance.now()
  await work()
  return performance.now() - start
}

async function ok(answer: Promise<Response>) {
  const response = await answer
  const text = await response.text()
  if (!response.ok) throw new Error(text)
}

/** From a key's `timeStamp` to a message posted from the next animation frame. */
const TIME_KEYS = `
  window.keyTimes = []
  addEventListener('keydown', ({ timeStamp }) => requestAnimationFrame(() => {
    const { port1, port2 } = new MessageChannel()
    port1.onmessage = () => keyTimes.push(performance.now() - timeStamp)
    port2.postMessage(null)
  }), true)`

const TIME_FIRST_ROW = `
  window.firstRow = new Promise((resolve) => new MutationObserver((_, observer) => {
    if (!document.querySelector('[role=option]')) return
    observer.disconnect()
    requestAnimationFrame(() => setTimeout(() => resolve(performance.now())))
  }).observe(document, { childList: true, subtree: true }))`

async function keyTimes(page: Page, keys: string[]): Promise<number[]> {
  await page.evaluate('keyTimes.length = 0')
  for (const key of keys) {
    await page.keyboard.press(key)
    await page.waitForTimeout(60)
  }
  return page.evaluate('keyTimes')
}

async function typing(page: Page): Promise<number> {
  const times: number[] = []
  for (const query of QUERIES) {
    await page.getByRole('searchbox').fill('')
    times.push(...(await keyTimes(page, [...query])))
  }
  return median(times)
}

async function onScreen(browser: Browser, app: App) {
  const context = await browser.newContext({ viewport: { width: 1440, height: 900 } })
  await context.addInitScript(`${TIME_KEYS};${TIME_FIRST_ROW}`)
  const page = await context.newPage()
  await page.goto(app.url)
  const open = await medianOf(5, async () => {
    await page.goto('about:blank')
    await page.goto(new URL('/#/campaign/bench/roster', app.url).href)
    return page.evaluate<number>('firstRow')
  })
  const search = await typing(page)
  await page.getByRole('textbox', { name: 'Armor', exact: true }).focus()
  const edit = median(await keyTimes(page, Array<string>(15).fill('ArrowUp')))
  await page.waitForLoadState('networkidle', { timeout: 2000 }).catch(() => undefined)

  const bare = await context.newPage()
  await bare.goto('data:text/html,<input type=search>')
  const keyFloor = await typing(bare)
  await context.close()
  return { open, search, edit, keyFloor }
}

/** One edit, from the request to the answer that it is on disk. The floor writes the same bytes. */
async function onDisk(app: App, size: number) {
  let state = largeCampaign(size)
  await ok(app.fetch(DOCUMENT, { method: 'PUT', body: { state } }))
  const save = await medianOf(15, (base) => {
    const edited = recordEdit(
      state,
      'Notes',
      ({ roster }) => (at(roster, 7).notes = `Edit ${base}`),
    )
    if (!edited) throw new Error('The edit changed nothing')
    state = edited.state
    const changes = [{ id: `edit-${base}`, edit: { kind: 'do', step: edited.step } }]
    return timed(() =>
      ok(app.fetch(`${DOCUMENT}/changes`, { method: 'POST', body: { base, changes } })),
    )
  })
  const bytes = await readFile(join(app.dataDir, 'campaigns', 'bench.json'))
  const writeFloor = await medianOf(15, () =>
    timed(() => writeFile(join(app.dataDir, 'floor'), bytes)),
  )
  const load = await medianOf(3, async () => {
    await app.restart()
    return timed(() => ok(app.fetch(DOCUMENT)))
  })
  return { save, writeFloor, load }
}

export default async function library(): Promise<void> {
  const browser = await chromium.launch({ executablePath: findChromium(), args: CHROMIUM_ARGS })
  const results = []
  try {
    for (const size of SIZES) {
      const app = await startServer()
      try {
        results.push({ ...(await onDisk(app, size)), ...(await onScreen(browser, app)) })
      } finally {
        await app.stop()
      }
    }
  } finally {
    await browser.close()
  }

  const table = new Table({
    head: [
      'Roster, in ms',
      ...SIZES.map((size) => size.toLocaleString('en')),
      'Last 10×',
      'Target',
    ],
    style: { head: [], border: [], compact: true },
  })
  for (const [figure, label, target] of [
    ['load', 'Read and check the file, cold', '10× at most'],
    ['open', 'Open the page to its first rows', '10× at most'],
    ['search', 'A key in the search box', 'one frame'],
    ['edit', 'An edit, to the screen', '10× at most'],
    ['keyFloor', '  floor: a key in a bare box', ''],
    ['save', 'An edit, to the disk', '10× at most'],
    ['writeFloor', '  floor: a synced write of the file', ''],
  ] as const) {
    const times = results.map((result) => result[figure])
    table.push([
      label,
      ...times.map((ms) => ms.toFixed(1)),
      `${(at(times, 2) / at(times, 1)).toFixed(1)}×`,
      target,
    ])
  }
  console.log(table.toString())
}
