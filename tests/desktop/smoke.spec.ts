/** The real window. It runs the unpackaged build, since the installers' fuses lock Playwright out. */
import { _electron, expect, test } from '@playwright/test'
import { once } from 'node:events'
import { electronBinary } from '../../src/main/cli/electron-binary'
import { ROOT } from '../support/root'
import {
  openPlayerScreen,
  passTurn,
  runForecast,
  startSampleFight,
  turnTitle,
} from '../support/walkthrough'

async function launch(dataDir: string, faults: Error[]) {
  // Left to find it, Playwright would ask the `electron` package, which starts a download.
  const executablePath = electronBinary(ROOT)
  if (!executablePath) throw new Error('Electron is not installed. Run: npx install-electron')
  const { ELECTRON_RUN_AS_NODE, ...env } = process.env as Record<string, string>
  env.XDG_CACHE_HOME = env.LOCALAPPDATA = test.info().outputPath('profiles')
  // Ubuntu lets no unpackaged program use Chromium's sandbox.
  const sandbox = process.platform === 'linux' ? ['--no-sandbox'] : []
  const args = [...sandbox, ROOT, `--data-dir=${dataDir}`]
  const app = await _electron.launch({ executablePath, args, env })
  app.context().on('weberror', (fault) => faults.push(fault.error()))
  const page = await app.firstWindow()
  // The shell deals with a close that the page holds.
  page.on('dialog', () => {})
  return { app, page }
}

test('the desktop app runs a fight, and has it after a restart', async () => {
  const dataDir = test.info().outputPath('data')
  const faults: Error[] = []
  const first = await launch(dataDir, faults)
  expect(first.page.url()).toMatch(/^app:\/\/rangefinder\//)
  await startSampleFight(first.page)
  await runForecast(first.page)

  await test.step('a menu command that is chosen by keyboard reaches the page', async () => {
    await first.app.evaluate(({ Menu }) => {
      const items = Menu.getApplicationMenu()?.items.flatMap(({ submenu }) => submenu?.items ?? [])
      items
        ?.find(({ label }) => label === 'Command Palette')
        ?.click({ triggeredByAccelerator: true })
    })
    await expect(first.page.getByRole('dialog')).toBeVisible()
    await first.page.keyboard.press('Escape')
    await expect(first.page.getByRole('dialog')).toBeHidden()
  })

  await first.page.getByRole('heading', { name: 'Round 1', exact: true }).click()
  const turn = await passTurn(first.page)
  await openPlayerScreen(first.page)
  expect(first.app.windows()).toHaveLength(2)

  await test.step('closing the GM’s window ends the app', async () => {
    const exited = once(first.app.process(), 'exit')
    const window = await first.app.browserWindow(first.page)
    await window.evaluate((own: Electron.BrowserWindow) => void setTimeout(() => own.close()))
    expect(await exited).toEqual([0, null])
  })

  const second = await launch(dataDir, faults)
  await expect(turnTitle(second.page)).toHaveText(turn)
  await second.app.close()
  expect(faults).toEqual([])
})
