import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { join, resolve } from 'node:path'
import { electronBinary } from './electron-binary'

export interface LaunchOptions {
  browser?: boolean
  port?: number
  dataDir?: string
  open: boolean
}

/** Starts the app in one of its two hosts, and gives the exit status. */
export async function launch(packageRoot: string, options: LaunchOptions): Promise<number> {
  if (!options.browser) {
    const binary = electronBinary(packageRoot)
    if (binary) return openWindow(binary, packageRoot, options)
    console.error('Electron is not installed, so Rangefinder will run in your browser.')
  }
  await openInBrowser(packageRoot, options)
  return 0
}

async function openWindow(binary: string, packageRoot: string, { dataDir }: LaunchOptions) {
  // Some editors' terminals set this, and it would make Electron act as plain Node.
  const { ELECTRON_RUN_AS_NODE, ...env } = process.env
  const args = dataDir ? [packageRoot, `--data-dir=${resolve(dataDir)}`] : [packageRoot]
  const child = spawn(binary, args, { stdio: 'inherit', env })
  const [status] = await once(child, 'exit').catch(() => [1])
  if (status === 0) return 0
  console.error('The desktop window failed. With --browser, Rangefinder runs without it.')
  return 1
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
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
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
