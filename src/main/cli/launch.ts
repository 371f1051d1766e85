import { join, resolve } from 'node:path'
import { electronBinary } from './electron-binary'
import { runWindow } from './run-window'

export interface LaunchOptions {
  browser?: boolean
  port?: number
  dataDir?: string
  open: boolean
}

/** Starts the app in one of its two hosts, and gives the exit status. */
export async function launch(packageRoot: string, options: LaunchOptions): Promise<number> {
  const status = options.browser ? undefined : await openWindow(packageRoot, options)
  if (status !== undefined) return status
  await openInBrowser(packageRoot, options)
  return 0
}

/** Gives the exit status. If no window can be had, it says why and gives nothing. */
async function openWindow(packageRoot: string, { dataDir }: LaunchOptions) {
  const binary = electronBinary(packageRoot)
  if (!binary) {
    console.error('Electron is not installed, so Rangefinder will run in your browser.')
    return undefined
  }
  const args = dataDir ? [packageRoot, `--data-dir=${resolve(dataDir)}`] : [packageRoot]
  const failure = await runWindow(binary, args)
  if (!failure) return 0
  if (failure.opened) {
    console.error(
      `The window failed: ${failure.cause}. With --browser, Rangefinder runs without it.`,
    )
    return 1
  }
  console.error(
    `The window could not open: ${failure.cause}. Rangefinder will run in your browser.`,
  )
  return undefined
}

async function openInBrowser(packageRoot: string, { dataDir, port, open }: LaunchOptions) {
  const [{ serveBrowser }, { dataFolder }] = await Promise.all([
    import('../browser/server'),
    import('../storage/layout'),
  ])
  const pages = {
    folder: join(packageRoot, 'out', 'renderer'),
    devServer: process.env.RANGEFINDER_DEV_SERVER,
  }
  const host = await serveBrowser(dataFolder(dataDir), pages, port)
  // On Windows, closing the console is SIGHUP and Ctrl+Break is SIGBREAK.
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGBREAK']) {
    // `atomically` ends the process on a signal, which would cut short the closing backups.
    process.removeAllListeners(signal)
    process.on(signal, () => void host.close().finally(() => process.exit()))
  }
  console.log(`Rangefinder is at ${host.url}`)
  if (!open) return
  await import('open')
    .then(({ default: openAddress }) => openAddress(host.url))
    .catch(() => console.error('Open that address in your browser.'))
}
