/** One campaign in two tabs, and on two laptops. */
import type { Page } from '@playwright/test'
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { basename, join } from 'node:path'
import { passTurn, turnTitle } from '../support/walkthrough'
import { expect, startServer, test, type App } from './support/app'
import { box, button, goTo, idInUrl, saved, stored, wound } from './support/campaign'
import { Tracker } from './support/tracker'

const notes = (page: Page) => box(page, 'Campaign notes, in Markdown')

async function sample(page: Page, app: App) {
  const tracker = await Tracker.sample(page, app)
  await tracker.keys('⏎⏎⏎⏎')
  await tracker.saved()
  const fight = idInUrl(page)
  const { campaign } = await stored<{ campaign: string }>(app, fight, 'fights')
  return { tracker, fight, campaign }
}

async function secondTab(page: Page, address = page.url()) {
  const other = await page.context().newPage()
  await other.goto(address)
  return other
}

async function write(page: Page, app: App, campaign: string, text: string) {
  await page.goto(`${app.url}#/campaign/${campaign}/notes`)
  await notes(page).fill(text)
  await expect.poll(async () => (await stored(app, campaign)).notes).toBe(text)
}

/** Writes a note on a copy of the data folder, and gives the campaign's file from there. */
async function writeElsewhere(page: Page, app: App, campaign: string, text: string) {
  const dataDir = mkdtempSync(join(tmpdir(), 'rangefinder-'))
  const filter = (path: string) => basename(path) !== 'lock' && !path.includes('.tmp-')
  cpSync(app.dataDir, dataDir, { recursive: true, filter })
  const laptop = await startServer({ dataDir })
  const there = await page.context().newPage()
  try {
    await write(there, laptop, campaign, text)
    return readFileSync(join(dataDir, 'campaigns', `${campaign}.json`))
  } finally {
    await there.close()
    await laptop.stop()
    rmSync(dataDir, { recursive: true, maxRetries: 5 })
  }
}

test('two tabs follow each other through a fight, and export it as it is', async ({
  page,
  app,
}) => {
  const { tracker, campaign } = await sample(page, app)
  const other = new Tracker(await secondTab(page))
  await wound(page, 'Juno', 12)
  await expect(other.hp('Juno')).toHaveText('48')
  const turn = await passTurn(other.page)
  await expect(turnTitle(page)).toHaveText(turn)

  await other.page.goto(`${app.url}#/campaign/${campaign}`)
  await wound(page, 'Juno', 8)
  await tracker.saved()
  const download = other.page.waitForEvent('download')
  await other.page.getByRole('button', { name: /^Export/ }).click()
  const { fights } = JSON.parse(readFileSync(await (await download).path(), 'utf8'))
  expect(fights[0].units).toContainEqual(expect.objectContaining({ name: 'Juno', damage: 20 }))
  await expect(page.getByRole('alert')).toBeHidden()
})

test('two tabs that played apart are both kept, and the GM chooses', async ({ page, app }) => {
  const { tracker } = await sample(page, app)
  const other = new Tracker(await secondTab(page))
  await other.page.route('**/changes', (route) => route.abort())
  await wound(other.page, 'Juno', 5)
  await wound(page, 'Juno', 30)
  await tracker.saved()
  await other.page.unroute('**/changes')

  await expect(other.hp('Juno')).toHaveText('30')
  await expect(page.getByRole('alert')).toContainText(
    'Health of “Juno”: 30 in the one in use, 55 in the other',
  )
  await button(page, 'Use the other').click()
  for (const tab of [tracker, other]) {
    await expect(tab.hp('Juno')).toHaveText('55')
    await expect(tab.page.getByRole('alert')).toBeHidden()
  }
})

test('a newer file from another laptop shows by itself, and is built on', async ({ page, app }) => {
  const { campaign } = await sample(page, app)
  await write(page, app, campaign, 'Monday.')
  const theirs = await writeElsewhere(page, app, campaign, 'Monday. Tuesday.')
  writeFileSync(join(app.dataDir, 'campaigns', `${campaign}.json`), theirs)
  await expect(notes(page)).toHaveValue('Monday. Tuesday.')
  await notes(page).press('End')
  await notes(page).pressSequentially(' Friday.')
  await expect
    .poll(async () => (await stored(app, campaign)).notes)
    .toBe('Monday. Tuesday. Friday.')
  await expect(page.getByRole('alert')).toBeHidden()
})

test('a conflicted copy raises a notice that says what differs', async ({ page, app }) => {
  const { campaign } = await sample(page, app)
  const theirs = await writeElsewhere(page, app, campaign, 'The bridge is down.')
  await write(page, app, campaign, 'The bridge is mined.')
  const name = `${campaign} (Jo's conflicted copy 2027-01-02).json`
  writeFileSync(join(app.dataDir, 'campaigns', name), theirs)
  await expect(page.getByRole('alert')).toContainText(
    'the one in use has “mined.”; the other has “down.”',
  )
  await button(page, 'Use the other').click()
  await expect(notes(page)).toHaveValue('The bridge is down.')
  await saved(page)
  await goTo(page, 'Backups')
  await expect(page.getByText('One of two versions')).toHaveCount(2)
})
