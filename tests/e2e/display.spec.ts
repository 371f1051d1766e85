import type { Page } from '@playwright/test'
import { readFileSync } from 'node:fs'
import { expect, test } from './support/app'
import { button, goTo, saved, stored } from './support/campaign'
import { Tracker } from './support/tracker'
import { openPlayerScreen, starterCampaign } from './support/walk'

const PICTURE = readFileSync('build/icons/512x512.png')

async function give(page: Page, ask: () => Promise<void>, name: string, buffer: Buffer) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), ask()])
  await chooser.setFiles({ name, mimeType: 'image/png', buffer })
}

test('a theme and a text size apply at once, reach the players, and are kept', async ({
  page,
  app,
}) => {
  await page.emulateMedia({ colorScheme: 'light' })
  const gm = await Tracker.sample(page, app)
  const players = await openPlayerScreen(page)
  const rowHeight = async () => (await gm.row('Juno').boundingBox())?.height
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark')
  expect(await rowHeight()).toBe(36)

  await page.getByRole('button', { name: /^Display/ }).click()
  await page.getByRole('radio', { name: 'As the system' }).check()
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'light')
  await page.getByRole('radio', { name: 'High contrast' }).check()
  await expect(players.locator('html')).toHaveAttribute('data-theme', 'contrast')
  await page.setViewportSize({ width: 1920, height: 960 })
  await page.getByRole('radio', { name: '150%' }).check()
  await button(page, 'Close').press('Escape')
  await expect.poll(rowHeight).toBe(54)

  await page.setViewportSize({ width: 1024, height: 640 })
  await page.reload()
  await expect(gm.card, 'the panes stack').toHaveCSS('order', '-1')

  await page.setViewportSize({ width: 3840, height: 2160 })
  await page.reload()
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'contrast')
  await expect.poll(rowHeight).toBe(108)
})

test('a result is announced, and a tooltip describes, can be hovered and can be dismissed', async ({
  page,
  app,
}) => {
  const gm = await Tracker.sample(page, app)
  await gm.keys('␣ {Juno}-5⏎')
  await gm.saved()
  await page.keyboard.press('Control+z')
  await page.keyboard.press('Control+y')
  await gm.keys('{Wick}-7⏎')
  await expect(page.getByTestId('announcer')).toContainText(/Wick|more in the log/)

  const name = gm.row('Juno').getByRole('button', { name: 'Juno', exact: true })
  const tip = page.getByRole('tooltip')
  await name.hover()
  await expect(name).toHaveAccessibleDescription(/Juno/)
  await tip.hover({ force: true })
  await expect(tip).toContainText('Juno')
  await page.keyboard.press('Escape')
  await expect(tip).toHaveCount(0)
})

test('a portrait set in a fight shows there and to the players, unless its owner is hidden', async ({
  page,
  app,
}) => {
  const gm = await Tracker.sample(page, app)
  await gm.keys('␣ /')
  await page.getByLabel('Name and stat line').fill('Lurker, HP 30')
  await page.getByLabel('Hidden from the players').check()
  await button(page, 'Add').click()
  for (const name of ['Lurker', 'Juno']) {
    await button(page, `More for ${name}`).click()
    const ask = () => page.getByRole('option', { name: 'Choose a portrait' }).click()
    await give(page, ask, 'face.png', PICTURE)
    await expect(gm.row(name).locator('img')).toBeVisible()
  }
  const players = await openPlayerScreen(page)
  await expect(players.locator('img')).toHaveCount(1)
  await expect(players.locator('li:has(img)')).toContainText('Juno')
})

test('a builder takes a portrait, and refuses a huge or wrong file', async ({ page, app }) => {
  await page.goto(app.url)
  const id = await starterCampaign(page, 'Cinder War')
  await goTo(page, 'Party')
  const ask = async () => {
    await button(page, 'Portrait').click()
    await page.getByRole('menuitem').first().click()
  }
  await give(page, ask, 'face.png', PICTURE)
  await expect(button(page, 'Portrait').locator('img')).toHaveJSProperty('naturalWidth', 192)
  await give(page, ask, 'notes.png', Buffer.from('Not a picture'))
  await expect(page.getByText('“notes.png” cannot be read as a picture')).toBeVisible()
  await give(page, ask, 'poster.png', Buffer.alloc(20 * 2 ** 20 + 1))
  await expect(page.getByText('“poster.png” is over 20 MB')).toBeVisible()
  await saved(page)
  expect((await stored(app, id)).portraits).toHaveLength(1)
})
