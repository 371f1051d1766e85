import { Refusal } from '@core/refusal'
import { getRequestListener, type HttpBindings } from '@hono/node-server'
import { Hono } from 'hono'
import { once } from 'node:events'
import { readFile } from 'node:fs/promises'
import { createServer, type Server } from 'node:http'
import type { AddressInfo } from 'node:net'
import { join } from 'node:path'
import { openBackend } from '../api/backend'
import type { Pages } from '../api/site'
import { errorCode, explained, messageOf } from '../storage/errors'
import { writeDurably } from '../storage/files'
import { guards } from './guards'
import { loadToken } from './token'

/** Below the range that systems hand out at random, so it is still free after a restart. */
const USUAL_PORT = 17436

export interface BrowserHost {
  /** The address to open, token included. */
  url: string
  close(): Promise<void>
}

export async function serveBrowser(folder: string, pages: Pages, port?: number) {
  const { storage, site } = await openBackend(folder, pages)
  try {
    const token = await loadToken(folder)
    const app = new Hono<{ Bindings: HttpBindings }>().use(guards(token)).route('/', site)
    const server = createServer(getRequestListener(app.fetch))
    const bound = await (port === undefined ? listenAsBefore(server, folder) : listen(server, port))
    return {
      url: `http://127.0.0.1:${bound}/?token=${token}`,
      async close() {
        server.close()
        await storage.close()
        server.closeAllConnections()
      },
    } satisfies BrowserHost
  } catch (error) {
    await storage.close()
    throw explained(error, folder)
  }
}

async function listen(server: Server, port: number): Promise<number> {
  try {
    await once(server.listen(port, '127.0.0.1'), 'listening')
  } catch (error) {
    const fault = errorCode(error) === 'EADDRINUSE' ? 'is in use' : `failed (${messageOf(error)})`
    throw new Refusal(`Port ${port} ${fault}. Choose another with --port, or 0 for any free one.`)
  }
  return (server.address() as AddressInfo).port
}

/** An open page can only find the server again on the same port, so the last one comes first. */
async function listenAsBefore(server: Server, folder: string): Promise<number> {
  const path = join(folder, 'port')
  const last = Number(await readFile(path, 'utf8').catch(() => '')) || USUAL_PORT
  const port = await listen(server, last).catch(() => listen(server, 0))
  // On a full disk it is better to start than to remember.
  if (port !== last) await writeDurably(path, String(port)).catch(() => undefined)
  return port
}
