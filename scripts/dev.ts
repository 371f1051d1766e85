import { createServer as developInElectron, resolveConfig } from 'electron-vite'
import { spawn, type ChildProcess } from 'node:child_process'
import { once } from 'node:events'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import * as vite from 'vite'
import { chooseHost } from './host'

const root = fileURLToPath(new URL('..', import.meta.url))
const args = chooseHost(root, process.argv.slice(2))

/** Vite reloads the pages, and the server restarts under them whenever its own code is rebuilt. */
async function developInBrowser() {
  const { config } = await resolveConfig({ ignoreConfigWarning: true }, 'serve', 'development')
  const pages = await (await vite.createServer(config?.renderer)).listen()
  const env = { ...process.env, RANGEFINDER_DEV_SERVER: pages.resolvedUrls?.local[0] }

  let server: ChildProcess | undefined
  async function restart() {
    if (server?.kill()) await once(server, 'exit')
    const command = [join(root, 'out/main/cli.js'), ...args, ...(server ? ['--no-open'] : [])]
    server = spawn(process.execPath, command, { stdio: 'inherit', env })
  }
  process.on('exit', () => server?.kill())
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit())

  const plugins = [{ name: 'restart-server', writeBundle: restart }]
  await vite.build(
    vite.mergeConfig(config?.main ?? {}, { logLevel: 'warn', build: { watch: {} }, plugins }),
  )
}

if (args.includes('--browser')) {
  await developInBrowser()
} else {
  process.env.ELECTRON_CLI_ARGS = JSON.stringify(args)
  await developInElectron({ build: { watch: {} }, ignoreConfigWarning: true }, {})
}
