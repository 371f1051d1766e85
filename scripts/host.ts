import { spawnSync } from 'node:child_process'
import { join } from 'node:path'
import { electronBinary, electronPackage } from '../src/main/cli/electron-binary'

const INSTALL_WITHIN_MS = 10 * 60_000

function wantsWindow(args: readonly string[]): boolean {
  const isSubcommand = args[0] !== undefined && !args[0].startsWith('-')
  const flags = ['--browser', '--help', '-h', '--version', '-V']
  return !isSubcommand && !args.some((arg) => flags.includes(arg))
}

/**
 * Has Electron's own installer fetch the binary if the window needs it. Gives the arguments to
 * start with, which gain `--browser` if there is no binary to be had.
 */
export function chooseHost(root: string, args: readonly string[]): string[] {
  if (!wantsWindow(args) || electronBinary(root)) return [...args]

  const folder = electronPackage(root)
  if (folder) {
    // Its progress bar goes to standard output, and its stack trace to standard error.
    spawnSync(process.execPath, [join(folder, 'install.js')], {
      stdio: ['ignore', 'inherit', 'ignore'],
      timeout: INSTALL_WITHIN_MS,
    })
  }
  if (electronBinary(root)) return [...args]
  console.error('Electron could not be downloaded, so Rangefinder will run in your browser.')
  return ['--browser', ...args]
}
