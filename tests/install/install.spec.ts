/** Installs the package outside the checkout, as a stranger would. It needs the npm registry. */
import { expect, test } from '@playwright/test'
import { execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { startServer } from '../e2e/support/server'
import { ROOT } from '../support/root'
import { filesUnder } from '../support/saved-files'
import { openPlayerScreen, runForecast, startSampleFight } from '../support/walkthrough'

test.skip(process.platform === 'win32', 'It runs the command through its POSIX link.')

// `npm run` tells its children about this checkout, and the installs must know nothing of it.
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^npm_(?!config_)|^npm_.*prefix$/.test(name)),
)
const run = (cwd: string, program: string, ...args: string[]) =>
  execFileSync(program, args, { cwd, env, encoding: 'utf8', stdio: 'pipe' }).trim()

let folder: string
test.beforeEach(() => void (folder = mkdtempSync(join(tmpdir(), 'rangefinder-'))))
test.afterEach(() => rmSync(folder, { recursive: true, force: true }))

/** Each gives the folder that holds the installed `rangefinder`, and its `node_modules`. */
const INSTALLS = {
  'from npm pack, globally'() {
    run(ROOT, 'npm', 'pack', '--pack-destination', folder)
    const [tarball = ''] = readdirSync(folder)
    run(folder, 'npm', 'install', '--global', '--prefix', folder, `./${tarball}`)
    return { bin: join(folder, 'bin'), modules: join(folder, 'lib', 'node_modules') }
  },
  'from the git URL of the last commit'() {
    const url = `git+${pathToFileURL(ROOT).href}#${run(ROOT, 'git', 'rev-parse', 'HEAD')}`
    writeFileSync(join(folder, 'package.json'), '{}')
    run(folder, 'npm', 'install', url)
    return { bin: join(folder, 'node_modules', '.bin'), modules: join(folder, 'node_modules') }
  },
}

for (const [how, install] of Object.entries(INSTALLS)) {
  test(`installed ${how}`, async ({ page }) => {
    const { bin, modules } = install()
    const command = join(bin, 'rangefinder')
    const json = (...args: string[]) => JSON.parse(run(folder, command, ...args, '--json'))

    const unwanted = /(^|\/)electron\/|^rangefinder\/(src|tests|scripts)\//
    expect(filesUnder(modules).filter((name) => unwanted.test(name))).toEqual([])

    await test.step('every subcommand', () => {
      expect(json('roll', '3d1+2').total).toBe(5)
      writeFileSync(join(folder, 'loot.txt'), 'Loot (d2)\n1. Nothing\n2. Gold\n')
      expect(json('import', 'loot.txt').records).toMatchObject([{ kind: 'table', name: 'Loot' }])
      const attack = ['--attacker', 'Gd d10', '--weapon', 'Long Arm, Medium 8/*/6']
      const { hitChance } = json('odds', ...attack, '--target', 'HP 60', '--range', 'medium')
      expect(hitChance).toBeGreaterThan(0)
      expect(json('simulate', '--sample', '--trials', '500').trials).toBe(500)
    })

    await test.step('with no Electron, it says so and goes on', async () => {
      const args = ['--no-open', '--port', '0', '--data-dir', join(folder, 'data')]
      const child = spawn(command, args)
      const [[said], [address]] = await Promise.all([
        once(child.stderr, 'data'),
        once(child.stdout, 'data'),
      ])
      child.kill()
      expect(await once(child, 'exit')).toEqual([0, null])
      expect(`${said}${address}`).toMatch(/^Electron is not installed.*\nRangefinder is at http/)
    })

    const app = await startServer({ command: [command] })
    try {
      await page.goto(app.url)
      await startSampleFight(page)
      await runForecast(page)
      await openPlayerScreen(page)
    } finally {
      await app.stop()
    }
  })
}
