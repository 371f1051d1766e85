import { spawnSync } from 'node:child_process'
import { existsSync, readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { delimiter, join } from 'node:path'

const require = createRequire(import.meta.url)

/** Keeps a browser under test off the network. */
export const CHROMIUM_ARGS = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-domain-reliability',
  '--no-pings',
  '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost',
]

const NAMES = ['chromium', 'chromium-browser', 'google-chrome-stable', 'google-chrome']

function* candidates(env: NodeJS.ProcessEnv): Generator<string> {
  if (env.CHROME_PATH) yield env.CHROME_PATH
  for (const folder of env.PATH?.split(delimiter) ?? []) {
    for (const name of NAMES) yield join(folder, name)
  }
  yield '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome'
  yield '/Applications/Chromium.app/Contents/MacOS/Chromium'
  for (const folder of [env.PROGRAMFILES, env['PROGRAMFILES(X86)'], env.LOCALAPPDATA]) {
    if (folder) yield join(folder, 'Google', 'Chrome', 'Application', 'chrome.exe')
  }
  // Edge is Chromium too, and every Windows has it.
  const programs = env['PROGRAMFILES(X86)']
  if (programs) yield join(programs, 'Microsoft', 'Edge', 'Application', 'msedge.exe')
  const { chromium } = require('@playwright/test') as typeof import('@playwright/test')
  yield chromium.executablePath()
}

/** Ubuntu ships a `chromium-browser` that only asks for a snap. Windows would open a window. */
function works(path: string): boolean {
  if (!existsSync(path)) return false
  return process.platform === 'win32' || spawnSync(path, ['--version']).status === 0
}

/** The path of an installed Chrome, Chromium or Edge. `CHROME_PATH` comes first. */
export function findChromium(env = process.env): string | undefined {
  for (const path of candidates(env)) if (works(path)) return path
  return undefined
}

export interface Machine {
  find(): string | undefined
  isRoot: boolean
  isDebian: boolean
  /** Runs a program to its end, and tells whether it succeeded. */
  run(program: string, args: string[]): boolean
}

function thisMachine(): Machine {
  const release = existsSync('/etc/os-release') ? readFileSync('/etc/os-release', 'utf8') : ''
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' }
  return {
    find: findChromium,
    isRoot: process.getuid?.() === 0,
    isDebian: /^ID="?debian"?$/m.test(release),
    run: (program, args) => spawnSync(program, args, { stdio: 'inherit', env }).status === 0,
  }
}

/** Finds a browser, or installs one. It throws rather than let the browser tests be skipped. */
export function ensureChromium({ find, isRoot, isDebian, run } = thisMachine()): string {
  const installed = find()
  if (installed) return installed

  if (isRoot && isDebian) {
    // One unreachable source fails the update, and the package may be in another.
    run('apt-get', ['update'])
    run('apt-get', ['install', '--yes', '--no-install-recommends', 'chromium'])
  } else {
    const install = [require.resolve('@playwright/test/cli'), 'install', '--no-shell', 'chromium']
    run(process.execPath, isRoot ? [...install, '--with-deps'] : install)
  }

  const fresh = find()
  if (fresh) return fresh
  throw new Error(
    'The browser tests need Chrome or Chromium, and installing one failed. ' +
      'Install either, or set CHROME_PATH to one.',
  )
}
