/** Storage refuses the fights that it knows to be unsound, so these damage one on its way to the page. */
import type { Fight } from '@core/systems/run-and-gun/fight/schema'
import { test as base, expect, type BrowserContext, type Page } from '@playwright/test'
import { readFile } from 'node:fs/promises'
import { startServer, type App } from './support/server'
import { Tracker } from './support/tracker'

// The usual fixture fails a test on an uncaught error, which is just what these bring about.
const test = base.extend<{ app: App }>({
  app: async ({ page }, use) => {
    const app = await startServer()
    await Tracker.sample(page, app)
    await page.goto('about:blank')
    await use(app)
    await app.stop()
  },
})

const dialog = (page: Page) => page.getByRole('dialog', { name: 'This fight cannot be shown' })
const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name })
const round = (page: Page) => page.getByRole('heading', { name: 'Round 1', exact: true })

async function damageAtStart(context: BrowserContext, damage: (fight: Fight) => void) {
  await context.route('**/api/start*', async (route) => {
    const response = await route.fetch()
    const json = (await response.json()) as { running: { doc: { state: Fight } } | null }
    if (json.running) damage(json.running.doc.state)
    await route.fulfill({ response, json })
  })
}

const loseEveryone = (fight: Fight) => void (fight.units = [])

test('a fight that throws lands on the first screen, and can be exported and binned', async ({
  app,
  page,
  context,
}) => {
  await damageAtStart(context, loseEveryone)
  await page.goto(app.url)
  await expect(dialog(page)).toContainText('ran into a fault')
  await expect(page).toHaveURL(/#\/$/)

  const download = page.waitForEvent('download')
  await button(page, 'Export with its campaign').click()
  expect(JSON.parse(await readFile(await (await download).path(), 'utf8')).fights).toHaveLength(1)

  await button(page, 'Move to the bin').click()
  await expect(button(page, /^Restore/)).toBeVisible()
  await expect(page.getByRole('link', { name: /^Resume/ })).toHaveCount(0)
  await button(page, 'Run the sample fight').click()
  await expect(round(page)).toBeVisible()
  await expect(new Tracker(page).title).toBeVisible()
})

test('a fight that threw opens once it is sound', async ({ app, page, context }) => {
  await damageAtStart(context, loseEveryone)
  await page.goto(app.url)
  await dialog(page).getByRole('button', { name: 'Close' }).click()
  await page.getByRole('link', { name: /^Resume/ }).click()
  await context.unrouteAll()
  await button(page, 'Try again').click()
  await expect(round(page)).toBeVisible()
})

test('a fight that threw can be opened a step earlier', async ({ app, page, context }) => {
  await damageAtStart(context, (fight) => void (fight.groups = []))
  await page.goto(app.url)
  await expect(dialog(page)).toContainText('Its last step was “Start round 1”')
  await context.unrouteAll()
  await button(page, 'Undo and open').click()
  await expect(button(page, 'Redo Start round 1')).toBeVisible()
})

test('a fight that froze the page is not opened by itself again', async ({
  app,
  page,
  context,
}) => {
  await damageAtStart(context, ({ units }) => units.forEach((unit) => (unit.ride = unit.id)))
  // This tab watches for the note, since the one that freezes can no longer be asked.
  await page.goto(new URL('/icon.svg', app.url).href)
  const frozen = await context.newPage()
  await frozen.goto(app.url, { waitUntil: 'commit' })
  await page.waitForFunction(() => Object.keys(localStorage).some((key) => /drawing/.test(key)))
  await frozen.close()

  await page.goto(app.url)
  await expect(dialog(page)).toContainText('The page froze', { timeout: 15_000 })
  await page.reload()
  await expect(dialog(page)).toContainText('The page froze')

  await context.unrouteAll()
  await button(page, 'Try again').click()
  await expect(round(page)).toBeVisible()
})

test('a quick reload and a second tab are not taken for a freeze', async ({
  app,
  page,
  context,
}) => {
  await page.goto(app.url)
  for (let reloads = 0; reloads < 3; reloads++) {
    await round(page).waitFor()
    await page.reload()
  }
  const second = await context.newPage()
  await Promise.all([page.reload(), second.goto(app.url)])
  for (const tab of [page, second]) await expect(round(tab)).toBeVisible()
})
