import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { fileURLToPath } from 'node:url'

export const CLI = fileURLToPath(new URL('../../../out/main/cli.js', import.meta.url))

export interface App {
  /** The address to open, token included. */
  url: string
  dataDir: string
  /** Calls the API with the token, as in `app.fetch('/api/fights')`. A body is sent as JSON. */
  fetch(path: string, init?: { method?: string; body?: unknown }): Promise<Response>
  /** Ends the server with SIGKILL. */
  kill(): Promise<void>
  /** Starts it again on the same port and folder, killing it first if it still runs. */
  restart(command?: Command): Promise<void>
  /** Ends it, and removes the data folder unless the caller chose that. */
  stop(): Promise<void>
}

/** What runs the command line, before its arguments. */
export type Command = readonly [string, ...string[]]

export const BUILT: Command = [process.execPath, CLI]

async function launch([program, ...first]: Command, dataDir: string, port: number) {
  const args = [...first, '--browser', '--no-open', '--port', String(port), '--data-dir', dataDir]
  const child = spawn(program, args, { stdio: ['ignore', 'pipe', 'pipe'] })
  const closed = once(child, 'close')
  let complaints = ''
  child.stderr.on('data', (text) => (complaints += text))

  for await (const line of createInterface(child.stdout)) {
    const url = /http:\S+/.exec(line)?.[0]
    if (!url) continue
    child.stdout.resume()
    child.stderr.pipe(process.stderr)
    const kill = async () => {
      child.kill('SIGKILL')
      await closed
    }
    return { url, kill }
  }
  await closed
  throw new Error(`The server did not start: ${complaints}`)
}

/** Starts the built command line, by default on a free port and a fresh data folder. */
export async function startServer(
  options: { dataDir?: string; port?: number; command?: Command } = {},
): Promise<App> {
  const { command = BUILT } = options
  const dataDir = options.dataDir ?? (await mkdtemp(join(tmpdir(), 'rangefinder-')))
  let server = await launch(command, dataDir, options.port ?? 0)
  const { port, searchParams } = new URL(server.url)
  const headers = {
    authorization: `Bearer ${searchParams.get('token')}`,
    'content-type': 'application/json',
    // Unlike a browser, Node does not try again when an idle connection turns out to be closed.
    connection: 'close',
  }
  return {
    url: server.url,
    dataDir,
    fetch: (path, { method, body } = {}) =>
      fetch(new URL(path, server.url), { method, headers, body: JSON.stringify(body) }),
    kill: () => server.kill(),
    async restart(next = command) {
      await server.kill()
      server = await launch(next, dataDir, Number(port))
    },
    async stop() {
      await server.kill()
      if (!options.dataDir) await rm(dataDir, { recursive: true, force: true })
    },
  }
}
