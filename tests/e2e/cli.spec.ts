import type { Page } from '@playwright/test'
import { spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, test } from './support/app'
import { CLI } from './support/server'

test('a launch hands its address to the browser, and serves it', async ({ page }, info) => {
  test.skip(process.platform !== 'linux', 'Only there does BROWSER choose the program.')
  mkdirSync(info.outputDir, { recursive: true })
  const [browser, opened] = [info.outputPath('browser'), info.outputPath('opened')]
  writeFileSync(opened, '')
  writeFileSync(browser, `#!/bin/sh\necho "$1" > '${opened}'\n`, { mode: 0o755 })
  const args = [CLI, '--browser', '--port', '0', '--data-dir', info.outputPath('data')]
  // With no desktop named, nothing but BROWSER is asked.
  const child = spawn(process.execPath, args, { env: { PATH: process.env.PATH, BROWSER: browser } })
  const ended = once(child, 'exit')
  try {
    await expect.poll(() => readFileSync(opened, 'utf8')).toMatch(/^http:.*token=\w+\n$/)
    await page.goto(readFileSync(opened, 'utf8').trim())
    await expect(page.getByRole('button', { name: 'Run the sample fight' })).toBeVisible()
  } finally {
    child.kill()
    await ended
  }
})

test('every part of the command is sound, however seldom it is loaded', () => {
  const chunks = join(dirname(CLI), 'chunks')
  const faults = readdirSync(chunks).map(
    (name) => `${spawnSync(process.execPath, ['--check', join(chunks, name)]).stderr}`,
  )
  expect(faults.length).toBeGreaterThan(0)
  expect(faults.join('')).toBe('')
})

test('a second launch on one data folder is refused', async ({ app }) => {
  const args = [CLI, '--browser', '--no-open', '--port', '0', '--data-dir', app.dataDir]
  const second = spawnSync(process.execPath, args, { encoding: 'utf8', timeout: 30_000 })
  expect([second.status, second.stdout]).toEqual([2, ''])
  expect(second.stderr).toContain('already running')
})

const statusFromPage = (page: Page) =>
  page.evaluate(async () => (await fetch(`/api/fights${location.search}`)).status)

test('a page outlives a killed server, whose lock is gone at once', async ({ app, page }) => {
  await page.goto(app.url)
  await app.restart()
  expect(await statusFromPage(page)).toBe(200)
})

test('more tabs than a browser has connections can all reach the API', async ({ app, context }) => {
  for (let tab = 0; tab < 8; tab++) {
    const page = await context.newPage()
    await page.goto(app.url)
    expect(await statusFromPage(page)).toBe(200)
  }
})
