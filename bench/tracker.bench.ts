import { newCampaign } from '@core/campaign/create'
import { DEFAULT_SYSTEM, SYSTEMS } from '@core/systems/registry'
import type { RuleSystem } from '@core/definition/system'
import type { Browser, Page } from '@playwright/test'
import { statSync } from 'node:fs'
import { join } from 'node:path'
import { startServer, type App } from '../tests/e2e/support/server'
import {
  freshPage,
  heapMegabytes,
  launchBrowser,
  median,
  timeKey,
  timeOpening,
} from './support/browser'
import { timeFightKey } from './support/fight-key'
import { addFight, put } from './support/fights'
import { serveFloor, timeSyncedWrite } from './support/floor'
import { timeOldLaptop } from './support/old-laptop'
import { report, type Figure } from './support/report'

const SIZES = (process.env.SIZES ?? '20,200,1000').split(',').filter(Boolean).map(Number)
const PRESSES = 30
const ROW = '[role=listitem][aria-current]'

/** A server with one running fight that has had this many commands. */
async function serveFight(system: RuleSystem, size: number, commands: number): Promise<App> {
  const app = await startServer()
  await put(app, 'campaigns/campaign', 'PUT', {
    state: newCampaign(await system.catalog(), 'Bench'),
  })
  await addFight(app, system, size, commands)
  return app
}

const saved = (page: Page) =>
  page.getByTestId('save-status').getByText('Saved', { exact: true }).waitFor()

async function timeNextTurn(page: Page): Promise<number> {
  const times = []
  while (times.length < PRESSES) {
    const canSkip = await page.getByRole('button', { name: /^(Skip|End turn)$/ }).isVisible()
    if (canSkip) times.push(await timeFightKey(page, 'Space'))
    else await page.keyboard.press('Enter')
    await saved(page)
  }
  return median(times)
}

/** Selects a row in view that has health to lose, so that each key has a number to draw. */
async function selectRowInView(page: Page) {
  await page.evaluate(`{
    const list = document.querySelector('.order .scroller').getBoundingClientRect()
    const row = [...document.querySelectorAll('.order .row:has(.health .bar)')].find((row) => {
      const { top, bottom } = row.getBoundingClientRect()
      const health = Number(row.querySelector('.health b').textContent)
      return top >= list.top && bottom <= list.bottom && health > 1
    })
    if (!row) throw new Error('No row in view can be damaged')
    row.click()
  }`)
  await saved(page)
}

/** The key's own time, and the time until the page says that it is on disk. */
async function timeDamage(page: Page): Promise<{ key: number; disk: number }> {
  await selectRowInView(page)
  await page.evaluate(`new MutationObserver(() => (window.savedAt = performance.now()))
    .observe(document.querySelector('[data-testid=save-status]'), { attributes: true })`)
  const keys = []
  const disks = []
  for (let press = 0; press < PRESSES; press++) {
    await page.keyboard.type(press % 2 === 0 ? '-1' : '+1')
    keys.push(await timeFightKey(page, 'Enter', '.order .row.selected .health'))
    await saved(page)
    disks.push(await page.evaluate<number>('savedAt - pressedAt'))
  }
  return { key: median(keys), disk: median(disks) }
}

async function timeFloor(browser: Browser, url: string) {
  const open = await timeOpening(browser, url, '[role=listitem]')
  const page = await freshPage(browser)
  await page.goto(url)
  const times = []
  for (let press = 0; press < PRESSES; press++) times.push(await timeKey(page, 'x'))
  await page.context().close()
  return { open, key: median(times) }
}

async function timeWithPlayers(page: Page): Promise<Figure[]> {
  const opening = page.waitForEvent('popup')
  await page.getByRole('button', { name: 'Player screen' }).click()
  await (await opening).getByRole('listitem').first().waitFor()
  await page.locator('#roll-field').focus()
  return [
    { work: 'Next turn', value: await timeNextTurn(page) },
    { work: 'Damage', value: (await timeDamage(page)).key },
  ]
}

async function measure(
  browser: Browser,
  system: RuleSystem,
  size: number,
  commands: number,
  floor: { open: number; key: number },
): Promise<Figure[]> {
  const app = await serveFight(system, size, commands)
  const where = `${size}${commands > 0 ? `, after ${commands} commands` : ''}`
  const open = await timeOpening(browser, app.url, ROW)
  const page = await freshPage(browser)
  await page.goto(app.url)
  await page.locator(ROW).first().waitFor()
  const turn = await timeNextTurn(page)
  const damage = await timeDamage(page)
  const heap = await heapMegabytes(page)
  const watched = commands === 0 && system === DEFAULT_SYSTEM ? await timeWithPlayers(page) : []
  await page.context().close()
  const write = await timeSyncedWrite(
    app.dataDir,
    statSync(join(app.dataDir, 'fights', 'fight.json')).size,
  )
  await app.stop()
  const keyTarget = size <= 20 ? 10 : 1000 / 60
  return [
    { work: `Open, ${where}`, value: open, floor: floor.open, target: 3.5 * floor.open },
    { work: `Next turn, ${where}`, value: turn, floor: floor.key, target: keyTarget },
    { work: `Damage, ${where}`, value: damage.key, floor: floor.key, target: keyTarget },
    {
      work: `Key to disk, ${where}`,
      value: damage.disk,
      floor: write,
      target: size <= 200 ? 50 : undefined,
    },
    { work: `Heap, ${where}`, value: heap, unit: 'MB', target: 20 },
    ...watched.map(({ work, value }) => ({
      work: `${work}, ${where}, with the player screen`,
      value,
      floor: floor.key,
      target: keyTarget,
    })),
  ]
}

export default async function () {
  const browser = await launchBrowser()
  const server = await serveFloor()
  for (const system of SYSTEMS.filter(({ id }) => id === (process.env.SYSTEM ?? id))) {
    const figures = await timeOldLaptop(browser, system)
    for (const size of SIZES) {
      const floor = await timeFloor(browser, server.url(size))
      figures.push(...(await measure(browser, system, size, 0, floor)))
      if (size === 200) figures.push(...(await measure(browser, system, size, 5000, floor)))
    }
    console.log(system.name)
    report(figures)
  }
  await server.stop()
  await browser.close()
}
