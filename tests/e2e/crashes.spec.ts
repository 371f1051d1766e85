import type { Page } from '@playwright/test'
import { existsSync, mkdirSync, readdirSync, renameSync, rmSync, truncateSync } from 'node:fs'
import { join } from 'node:path'
import { passTurn, saveStatus, startSampleFight, turnTitle } from '../support/walkthrough'
import { expect, startServer, test, type App } from './support/app'
import { button, wound } from './support/campaign'
import { Tracker } from './support/tracker'

/** Starts the sample fight, and gives its id and its file. */
async function sampleFight(page: Page, app: App) {
  await page.goto(app.url)
  await startSampleFight(page)
  const [name = ''] = readdirSync(join(app.dataDir, 'fights'))
  return { id: name.replace('.json', ''), file: join(app.dataDir, 'fights', name) }
}

async function expectSaved(page: Page, turn: string) {
  await expect(saveStatus(page)).toHaveText('Saved')
  await page.reload()
  await expect(turnTitle(page)).toHaveText(turn)
}

test('play goes on while the server is dead, and is saved when it is back', async ({
  page,
  app,
}) => {
  await sampleFight(page, app)
  await app.kill()
  await passTurn(page)
  await expect(page.getByRole('alert')).toContainText('Rangefinder is not answering')
  await expect(saveStatus(page)).toHaveText('Not saved')
  const turn = await passTurn(page)

  const asked = page.waitForEvent('dialog')
  await page.close({ runBeforeUnload: true })
  await (await asked).dismiss()

  await app.restart()
  await expectSaved(page, turn)
})

test('a command whose answer is lost with the server counts once', async ({ page, app }) => {
  await sampleFight(page, app)
  const first = (await turnTitle(page).textContent()) ?? ''
  await page.route(
    '**/changes',
    async (route) => {
      await route.fetch()
      await app.restart()
      await route.abort()
    },
    { times: 1 },
  )
  await expectSaved(page, await passTurn(page))
  await page.keyboard.press('Control+z')
  await expect(turnTitle(page)).toHaveText(first)
  await expect(page.getByRole('alert')).toBeHidden()
})

test('a save that the disk refuses is shown, kept and tried again', async ({ page, app }) => {
  const { file } = await sampleFight(page, app)
  renameSync(file, `${file}.aside`)
  mkdirSync(file)
  const turn = await passTurn(page)
  await expect(page.getByRole('alert')).toContainText(`Not saved. The data folder ${app.dataDir}`)
  rmSync(file, { recursive: true })
  await expect(saveStatus(page)).toHaveText('Saved')
  await app.restart()
  await expectSaved(page, turn)
})

test('work that a page cannot save is handed over as a file, to another port', async ({
  page,
  app,
}) => {
  const tracker = await Tracker.sample(page, app)
  await tracker.keys('⏎⏎⏎⏎')
  await tracker.saved()
  await app.kill()
  await wound(page, 'Juno', 35)
  const download = page.waitForEvent('download')
  await button(page, 'Save my work to a file').click()
  const file = await (await download).path()

  const again = await startServer({ dataDir: app.dataDir })
  try {
    const next = new Tracker(await page.context().newPage())
    // Importing it twice deals the damage once.
    for (const before of ['60', '25']) {
      await next.page.goto(again.url)
      await expect(next.hp('Juno')).toHaveText(before)
      await next.page.goto(`${again.url}#/import`)
      await next.page.locator('input[type=file]').setInputFiles(file)
      await expect(next.page.getByText(/^The fight “.*”: \d changes?, ending with/)).toBeVisible()
      await button(next.page, 'Import this work').click()
      await expect(next.hp('Juno')).toHaveText('25')
    }
    await expect(next.page.getByRole('alert')).toBeHidden()
  } finally {
    await again.stop()
  }
})

test('a folder that vanishes mid-fight is not saved to until it is back', async ({ page, app }) => {
  test.skip(process.platform === 'win32', 'Windows lets no one move a folder that is in use')
  await sampleFight(page, app)
  const away = `${app.dataDir}-away`
  renameSync(app.dataDir, away)
  const turn = await passTurn(page)
  await expect(page.getByRole('alert').first()).toContainText(`${app.dataDir} is not there`)
  await expect(saveStatus(page)).toHaveText('Not saved')
  expect(existsSync(app.dataDir)).toBe(false)
  renameSync(away, app.dataDir)
  await expect(saveStatus(page)).toHaveText('Saved')
  await app.restart()
  await expectSaved(page, turn)
})

test('a page that is open on a damaged file loses nothing', async ({ page, app }) => {
  const { file } = await sampleFight(page, app)
  await app.kill()
  truncateSync(file, 100)
  const turn = await passTurn(page)
  await app.restart()
  await expect(page.getByRole('alert').filter({ hasText: 'was damaged' })).toBeVisible()
  await expectSaved(page, turn)
})

test('a damaged page of old log hides none of the rest', async ({ page, app }) => {
  const { id } = await sampleFight(page, app)
  await expect(saveStatus(page)).toHaveText('Saved')
  const { doc } = await (await app.fetch(`/api/documents/fights/${id}`)).json()
  const body = { state: doc.state, log: [{ kind: 'event', text: 'Long ago' }] }
  await app.fetch('/api/documents/fights/old', { method: 'PUT', body })
  const logs = join(app.dataDir, 'logs', 'fights', 'old')
  for (const name of readdirSync(logs)) truncateSync(join(logs, name), 5)

  await page.goto(`${app.url}#/fight/old`)
  await page.reload()
  await passTurn(page)
  const latest = await page.getByRole('log').locator('p').last().innerText()
  await page.getByRole('button', { name: 'Whole log' }).click()
  const lines = page.getByRole('log', { name: 'Whole log' }).locator('p')
  await expect(lines.first()).toContainText('.json is damaged')
  await expect(lines.last()).toHaveText(latest, { useInnerText: true })
})
