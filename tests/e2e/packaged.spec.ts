/** The real app.asar, with everything but Electron's binary. */
import { statFile } from '@electron/asar'
import fuses from '@electron/fuses'
import { expect, test as base } from '@playwright/test'
import { execFileSync, fork } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { basename, dirname, join, normalize } from 'node:path'
import type { Order } from '../packaging/fake-host'
import { pack, type Packed } from '../packaging/pack'
import { ROOT } from '../support/root'
import { filesUnder } from '../support/saved-files'
import {
  openPlayerScreen,
  passTurn,
  runForecast,
  saveStatus,
  startSampleFight,
  turnTitle,
} from '../support/walkthrough'

const test = base.extend<object, { packed: Packed }>({
  packed: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads its fixtures from this pattern.
    async ({}, use) => {
      // Outside the checkout, so that nothing missing can be found in its node_modules.
      const folder = mkdtempSync(join(tmpdir(), 'rangefinder-'))
      await use(await pack(folder))
      rmSync(folder, { recursive: true, force: true, maxRetries: 5 })
    },
    { scope: 'worker', timeout: 180_000 },
  ],
})

/** As the portable build is started, with a data folder that is named from where it lies. */
async function launch(app: string, dataDir: string) {
  const home = test.info().outputPath('home')
  const profiles = { HOME: home, XDG_CACHE_HOME: home, LOCALAPPDATA: home }
  const host = fork(
    join(ROOT, 'tests/packaging/fake-host.ts'),
    [app, `--data-dir=${basename(dataDir)}`],
    {
      cwd: ROOT,
      env: { ...process.env, ...profiles, PORTABLE_EXECUTABLE_DIR: dirname(dataDir) },
      execArgv: ['--import', 'tsx'],
    },
  )
  const exited = once(host, 'exit')
  const [url] = await Promise.race([once(host, 'message'), exited])
  if (typeof url !== 'string') throw new Error(`The app ended with status ${url}`)
  return { url, exited, send: (order: Order) => host.send(order) }
}

test('the archive holds all of the build, and no sources or tests', ({ packed }) => {
  const files = packed.names.filter((name) => !('files' in statFile(packed.asar, normalize(name))))
  const built = filesUnder(join(ROOT, 'out')).map((name) => `out/${name}`)
  const own = files.filter((name) => !name.startsWith('node_modules/'))
  expect(own.sort()).toEqual(['LICENSE', ...built, 'package.json'])
  expect(files.filter((name) => /\.(ts|vue|map)$|\.(test|spec)\.|\/tests?\//.test(name))).toEqual(
    [],
  )
})

test('the folder lock is there for each installer, outside the archive', ({ packed }) => {
  for (const host of ['win32-x64', 'darwin-x64', 'darwin-arm64', 'linux-x64', 'linux-arm64']) {
    const addon = `node_modules/fs-native-extensions/prebuilds/${host}/fs-native-extensions.node`
    expect(statFile(packed.asar, normalize(addon)).unpacked, host).toBe(true)
  }
})

test('the fuses are set', async ({ packed }) => {
  const [off, on] = ['0'.charCodeAt(0), '1'.charCodeAt(0)]
  const { FuseV1Options: fuse } = fuses
  expect(await fuses.getCurrentFuseWire(packed.binary)).toMatchObject({
    [fuse.RunAsNode]: off,
    [fuse.EnableNodeOptionsEnvironmentVariable]: off,
    [fuse.EnableNodeCliInspectArguments]: off,
    [fuse.GrantFileProtocolExtraPrivileges]: off,
    [fuse.OnlyLoadAppFromAsar]: on,
    [fuse.EnableEmbeddedAsarIntegrityValidation]: on,
  })
})

test('its command line finds its worker threads', ({ packed }) => {
  const args = [join(packed.app, 'out/main/cli.js'), 'simulate', '--sample', '--trials', '300']
  const printed = execFileSync(process.execPath, [...args, '--json'], { encoding: 'utf8' })
  expect(JSON.parse(printed)).toMatchObject({ trials: 300 })
})

test('its main entry runs a fight through the protocol handler', async ({ packed, page }) => {
  test.slow()
  const faults: string[] = []
  page.context().on('weberror', (fault) => faults.push(fault.error().message))
  page.context().on('response', (answer) => answer.ok() || faults.push(answer.url()))
  const dataDir = test.info().outputPath('data')

  const first = await launch(packed.app, dataDir)
  await page.goto(first.url)
  await startSampleFight(page)
  const before = await turnTitle(page).textContent()
  const after = await passTurn(page)
  first.send({ menu: 'Undo' })
  await expect(turnTitle(page)).toHaveText(before ?? '')
  first.send({ menu: 'Redo' })
  await expect(turnTitle(page)).toHaveText(after)
  await runForecast(page)
  await openPlayerScreen(page)
  await expect(saveStatus(page)).toHaveText('Saved')
  first.send('close')
  expect(await first.exited).toEqual([0, null])

  const second = await launch(packed.app, dataDir)
  await page.goto(second.url)
  await expect(turnTitle(page)).toHaveText(after)

  const [name = ''] = filesUnder(join(dataDir, 'campaigns'))
  const path = `api/documents/campaigns/${name.replace('.json', '')}`
  const { doc } = await (await fetch(second.url + path)).json()
  const campaign = { ...doc.state, name: 'Double-clicked' }
  const file = test.info().outputPath('war.rangefinder')
  const parcel = { format: 'rangefinder', formatVersion: 1, holds: 'campaign', campaign }
  writeFileSync(file, JSON.stringify({ ...parcel, fights: [] }))
  second.send({ open: file })
  await expect(page.getByText('Double-clicked').first()).toBeVisible()
  second.send('close')
  await second.exited
  expect(faults).toEqual([])
})
