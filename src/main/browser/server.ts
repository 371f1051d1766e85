import { getRequestListener, type HttpBindings } from '@hono/node-server'
import { Hono } from 'hono'
import { createServer } from 'node:http'
import { openBackend } from '../api/backend'
import type { Pages } from '../api/site'
import { explained } from '../storage/errors'
import { expireCookies, guards } from './guards'
import { listen, listenAsBefore } from './port'
import { loadToken } from './token'

export async function serveBrowser(folder: string, pages: Pages, port?: number) {
  const { storage, site } = await openBackend(folder, pages)
  try {
    const token = await loadToken(folder, storage.notices)
    const app = new Hono<{ Bindings: HttpBindings }>()
      .use(expireCookies, guards(token))
      .route('/', site)
    const server = createServer(getRequestListener(app.fetch))
    const bound = await (port === undefined ? listenAsBefore(server, folder) : listen(server, port))
    return {
      /** The address to open, token included. */
      url: `http://127.0.0.1:${bound}/?token=${token}`,
      async close() {
        server.close()
        await storage.close()
        server.closeAllConnections()
      },
    }
  } catch (error) {
    await storage.close()
    throw explained(error, folder)
  }
}
