import type { Page } from '@playwright/test'
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, startServer, test, type App } from './support/app'
import { button, goTo } from './support/campaign'
import { Tracker } from './support/tracker'
import { starterCampaign } from './support/walk'

const fileIn = (app: App) => join(app.dataDir, 'settings.json')
const expectSaved = (app: App, settings: object) =>
  expect(() => expect(JSON.parse(readFileSync(fileIn(app), 'utf8'))).toEqual(settings)).toPass({
    timeout: 20_000,
  })
const expectTheme = (page: Page, theme: string) =>
  expect(page.locator('html')).toHaveAttribute('data-theme', theme)

async function choose(page: Page, name: string) {
  await page.getByRole('button', { name: /^Display/ }).click()
  await page.getByRole('radio', { name }).check()
  await page.keyboard.press('Escape')
}

test('settings reach another browser on another port, before any request for them', async ({
  page,
  app,
  browser,
}) => {
  const gm = await Tracker.sample(page, app)
  await gm.keys('␣ ?')
  await page.getByRole('button', { name: 'Change the key for: Start the next round' }).click()
  await page.keyboard.press('j')
  await page.keyboard.press('Escape')
  await button(page, 'Battlefield').click()
  await choose(page, 'Light')
  await gm.saved()
  await expect.poll(() => readFileSync(fileIn(app), 'utf8')).toContain('light')
  await app.kill()

  const moved = await startServer({ dataDir: app.dataDir })
  const other = new Tracker(await browser.newPage())
  try {
    await other.page.route('**/api/settings', (route) => route.abort())
    await other.page.goto(moved.url)
    await expectTheme(other.page, 'light')
    await expect(button(other.page, 'Grid')).toBeVisible()
    await other.keys('j')
    await expect(other.page.getByRole('heading', { name: 'Round 2', exact: true })).toBeVisible()
  } finally {
    await other.page.close()
    await moved.stop()
  }
})

test('the theme is right before any script has run, with or without the token', async ({
  page,
  app,
}) => {
  await page.route('**/*.js', (route) => route.abort())
  await page.emulateMedia({ colorScheme: 'light' })
  const { origin } = new URL(app.url)
  const backgrounds = { light: 'rgb(239, 236, 228)', system: 'rgb(255, 255, 255)' }
  for (const [theme, background] of Object.entries(backgrounds)) {
    writeFileSync(fileIn(app), JSON.stringify({ theme }))
    for (const url of [app.url, origin, `${origin}/player.html`]) {
      await page.goto(url)
      await expect(page.locator('.opening')).toHaveCSS('background-color', background)
    }
  }
})

test('a change made while the server is away reaches other tabs, and is saved by them', async ({
  page,
  app,
  context,
}) => {
  await page.goto(app.url)
  await choose(page, '115%')
  await expectSaved(app, { textSize: 115 })
  const other = await context.newPage()
  await other.goto(new URL(app.url).origin)
  await expect(button(other, 'Run the sample fight')).toBeVisible()
  await app.kill()
  await choose(page, 'High contrast')
  await expectTheme(other, 'contrast')
  await page.close()

  // Meanwhile another laptop's file arrives.
  writeFileSync(fileIn(app), '{ "textSize": 150 }')
  await app.restart()
  await expectSaved(app, { textSize: 150, theme: 'contrast' })
  await expect(other.locator('html')).toHaveCSS('font-size', '24px')
})

test('what an older version kept in the browser is taken over once', async ({ page, app }) => {
  writeFileSync(fileIn(app), '{ "textSize": 90 }')
  await page.goto(`${new URL(app.url).origin}/player.html`)
  await page.evaluate((old) => void Object.assign(localStorage, old), {
    'rangefinder-theme': 'light',
    'rangefinder-text-size': '150',
    'rangefinder-tour': '-1',
    'rangefinder-battlefield': 'false',
    'rangefinder-keys': '{"western":{"N":"J"},"d100":{}}',
    'library.roster.order': '{"by":"Name","reversed":true}',
  })
  await page.goto(app.url)
  await expectTheme(page, 'light')
  await expectSaved(app, {
    textSize: 90,
    theme: 'light',
    tour: -1,
    'keys.western': { N: 'J' },
    'order.roster.reversed': true,
  })
  await starterCampaign(page, 'Cinder War')
  await goTo(page, 'Roster')
  await expect(button(page, 'Reverse the order')).toHaveAttribute('aria-pressed', 'true')

  writeFileSync(fileIn(app), '{}')
  await page.reload()
  await expectTheme(page, 'dark')
  await button(page, 'Reverse the order').click()
  await expectSaved(app, { 'order.roster.reversed': true })
})

test('bad values count as the defaults, and a damaged file is named', async ({ page, app }) => {
  const bad = { theme: 'pink', textSize: 7, tour: 'x', battlefield: 1, 'keys.run-and-gun': [3] }
  writeFileSync(fileIn(app), JSON.stringify(bad))
  const gm = await Tracker.sample(page, app)
  await expectTheme(page, 'dark')
  await expect(page.locator('html')).toHaveCSS('font-size', '16px')
  await expect(page.getByRole('complementary', { name: 'Tour' })).toContainText('1 of')
  await expect(button(page, 'Battlefield')).toBeVisible()

  writeFileSync(fileIn(app), '{ "theme": ')
  await page.reload()
  await expect(gm.row('Juno')).toBeVisible()
  await expect(page.getByRole('alert')).toContainText('settings.json is not valid JSON')
})
