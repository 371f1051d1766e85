import { spawnSync, type SpawnSyncReturns } from 'node:child_process'
import { join } from 'node:path'
import { electronBinary, electronPackage } from '../src/main/cli/electron-binary'

const INSTALL_WITHIN_MINUTES = 10

function wantsWindow(args: readonly string[]): boolean {
  const isSubcommand = args[0] !== undefined && !args[0].startsWith('-')
  const flags = ['--browser', '--help', '-h', '--version', '-V']
  return !isSubcommand && !args.some((arg) => flags.includes(arg))
}

/** The installer prints a stack trace, in which the error's own line says the most. */
function whyFailed({ error, stderr, signal, status }: SpawnSyncReturns<string>): string {
  if (error) {
    const late = (error as NodeJS.ErrnoException).code === 'ETIMEDOUT'
    return late ? `it took more than ${INSTALL_WITHIN_MINUTES} minutes` : error.message
  }
  const message = /^\w*Error\b.*?: (.+?)\.?$/m.exec(stderr)?.[1]
  // These are all that Node's `fetch` says of a connection that was not made, or was cut.
  if (message === 'fetch failed') return 'its download site could not be reached'
  if (message === 'terminated') return 'the connection broke off'
  return message ?? `its installer ended with ${signal ?? `status ${status}`}`
}

/** Runs Electron's own installer, and gives the cause if there is still no binary. */
function download(root: string): string | undefined {
  const folder = electronPackage(root)
  if (!folder) return 'the electron package is not installed'
  console.log(
    'Downloading Electron for the window. This happens once, and can take a few minutes. ' +
      'With --browser, Rangefinder starts without it.',
  )
  const result = spawnSync(process.execPath, [join(folder, 'install.js')], {
    stdio: ['ignore', 'inherit', 'pipe'],
    encoding: 'utf8',
    timeout: INSTALL_WITHIN_MINUTES * 60_000,
    // Without this, the installer ignores HTTPS_PROXY.
    env: { ELECTRON_GET_USE_PROXY: 'true', ...process.env },
  })
  return electronBinary(root) ? undefined : whyFailed(result)
}

/**
 * Has Electron's own installer fetch the binary if the window needs it. Gives the arguments to
 * start with, which gain `--browser` if there is no binary to be had.
 */
export function chooseHost(root: string, args: readonly string[]): string[] {
  if (!wantsWindow(args) || electronBinary(root)) return [...args]
  const cause = download(root)
  if (cause === undefined) return [...args]
  console.error(`Electron could not be downloaded: ${cause}. Rangefinder will run in your browser.`)
  return ['--browser', ...args]
}
