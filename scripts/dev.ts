/** Vite reloads the pages, and the app restarts under them whenever its own code is rebuilt. */
import { resolveConfig } from 'electron-vite'
import { spawn, type ChildProcess } from 'node:child_process'
import { once } from 'node:events'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import * as vite from 'vite'
import { chooseHost } from './host'

const root = fileURLToPath(new URL('..', import.meta.url))
const args = chooseHost(root, process.argv.slice(2))

const { config } = await resolveConfig({ ignoreConfigWarning: true }, 'serve', 'development')
const pages = await (await vite.createServer(config?.renderer)).listen()
const env = { ...process.env, RANGEFINDER_DEV_SERVER: pages.resolvedUrls?.local[0] }

let app: ChildProcess | undefined

/** It goes through the command line, so a window that dies at launch gives way to the browser. */
async function restart() {
  if (app?.kill()) await once(app, 'exit')
  const command = [join(root, 'out/main/cli.js'), ...args, ...(app ? ['--no-open'] : [])]
  const started = spawn(process.execPath, command, { stdio: 'inherit', env })
  // Closing the window ends the work. After a failure, the next edit may mend it.
  started.on('exit', (status) => status === 0 && !started.killed && process.exit())
  app = started
}
process.on('exit', () => app?.kill())
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit())

const plugins = [{ name: 'restart-app', writeBundle: restart }]
await vite.build(
  vite.mergeConfig(config?.main ?? {}, { logLevel: 'warn', build: { watch: {} }, plugins }),
)
