import type { Page } from '@playwright/test'
import { mkdirSync, readdirSync, renameSync, rmSync, truncateSync } from 'node:fs'
import { join } from 'node:path'
import { passTurn, saveStatus, startSampleFight, turnTitle } from '../support/walkthrough'
import { expect, test, type App } from './support/app'

/** Starts the sample fight, and gives its id and its file. */
async function sampleFight(page: Page, app: App) {
  await page.goto(app.url)
  await startSampleFight(page)
  const [name = ''] = readdirSync(join(app.dataDir, 'fights'))
  return { id: name.replace('.json', ''), file: join(app.dataDir, 'fights', name) }
}

async function restoreKeptVersion(app: App, id: string) {
  const path = `/api/documents/fights/${id}/backups`
  const backups: { id: string; reason: string }[] = await (await app.fetch(path)).json()
  const kept = backups.find(({ reason }) => reason === 'conflict')
  await app.fetch(`${path}/${kept?.id}/restore`, { method: 'POST' })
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

test('of two tabs on one fight, the later says so and keeps its version', async ({ page, app }) => {
  const { id } = await sampleFight(page, app)
  const other = await page.context().newPage()
  await other.goto(page.url())
  await expect(turnTitle(other)).toHaveText(/turn$/)

  await page.bringToFront()
  const lost = await passTurn(page)
  const won = await passTurn(page)
  await expect(saveStatus(page)).toHaveText('Saved')
  await other.bringToFront()
  await other.keyboard.press('Space')
  await expect(other.getByRole('alert')).toContainText('changed in another tab')
  await expect(turnTitle(other)).toHaveText(won)
  await restoreKeptVersion(app, id)
  await expectSaved(other, lost)
})

test('a page that is open on a damaged file loses nothing', async ({ page, app }) => {
  const { id, file } = await sampleFight(page, app)
  await app.kill()
  truncateSync(file, 100)
  const turn = await passTurn(page)
  await app.restart()
  await expect(page.getByRole('alert').filter({ hasText: 'was damaged' })).toBeVisible()
  await expect(saveStatus(page)).toHaveText('Saved')
  await restoreKeptVersion(app, id)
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
