import { spawnSync } from 'node:child_process'
import { expect, test } from './support/app'
import { CLI } from './support/server'

test('a second launch on one data folder is refused', async ({ app }) => {
  const args = [CLI, '--browser', '--no-open', '--port', '0', '--data-dir', app.dataDir]
  const second = spawnSync(process.execPath, args, { encoding: 'utf8', timeout: 30_000 })
  expect([second.status, second.stdout]).toEqual([2, ''])
  expect(second.stderr).toContain('already running')
})

test('a page outlives a killed server, whose lock is gone at once', async ({ app, page }) => {
  await page.goto(app.url)
  await app.restart()
  expect(await page.evaluate(async () => (await fetch('/api/fights')).status)).toBe(200)
})

test('more tabs than a browser has connections can all reach the API', async ({ app, context }) => {
  for (let tab = 0; tab < 8; tab++) {
    const page = await context.newPage()
    await page.goto(app.url)
    expect(await page.evaluate(async () => (await fetch('/api/fights')).status)).toBe(200)
  }
})
