import { Hono, type Context } from 'hono'
import { proxy } from 'hono/proxy'
import { secureHeaders } from 'hono/secure-headers'
import { getMimeType } from 'hono/utils/mime'
import { readFile } from 'node:fs/promises'
import { join, sep } from 'node:path'
import type { Api } from './app'

/** Where the pages come from. */
export interface Pages {
  /** The built renderer. */
  folder: string
  /** Under `npm run dev`, the Vite server that stands in for it. */
  devServer?: string
}

/**
 * The API and the pages as one `Request → Response` app, the same for both hosts. What the API
 * does not answer goes to the pages, even under /api, where Vite serves src/renderer/api.
 * `opening` names the rule system that the page will most likely open on, or else 'home'.
 */
export function createSite(api: Api, { folder, devServer }: Pages, opening: () => string) {
  const self = ["'self'"]
  const none = ["'none'"]
  return new Hono()
    .use(
      secureHeaders({
        strictTransportSecurity: false,
        // It costs a second renderer process at every start. The browser host sends it where it helps.
        crossOriginOpenerPolicy: false,
        referrerPolicy: 'same-origin',
        contentSecurityPolicy: {
          defaultSrc: none,
          scriptSrc: self,
          // Vite's client waits for a restarted server in a worker that it makes from a blob.
          workerSrc: devServer ? [...self, 'blob:'] : self,
          connectSrc: devServer ? [...self, `ws://${new URL(devServer).host}`] : self,
          styleSrc: [...self, "'unsafe-inline'"],
          fontSrc: [...self, 'data:'],
          imgSrc: [...self, 'data:', 'blob:'],
          baseUri: none,
          formAction: none,
          frameAncestors: none,
        },
      }),
    )
    .use('/api/*', async (c, next) => {
      c.header('Cache-Control', 'no-store')
      await next()
    })
    .route('/', api)
    .get('*', (c) => (devServer ? fromDevServer(c, devServer) : fromBundle(c, folder, opening())))
}

function fromDevServer(c: Context, devServer: string) {
  const { pathname, search } = new URL(c.req.url)
  return proxy(new URL(devServer).origin + pathname + search, {
    headers: { accept: c.req.header('accept') ?? '*/*' },
  })
}

async function fromBundle(c: Context, folder: string, opening: string) {
  const path = fileFor(folder, new URL(c.req.url).pathname)
  const bytes = path && (await readFile(path).catch(() => undefined))
  if (!path || !bytes) return c.text('There is no such page.', 404)
  // An asset's name holds a hash of its content.
  const lasting = path.startsWith(join(folder, 'assets', sep))
  const body = path.endsWith('.html')
    ? bytes.toString().replaceAll(`data-opening="${opening}"`, 'rel="modulepreload"')
    : bytes
  return c.body(body, 200, {
    'Content-Type': getMimeType(path) ?? 'application/octet-stream',
    'Cache-Control': lasting ? 'private, max-age=31536000, immutable' : 'no-cache',
  })
}

function fileFor(folder: string, pathname: string): string | undefined {
  try {
    const path = join(folder, pathname === '/' ? 'index.html' : decodeURIComponent(pathname))
    return path.startsWith(join(folder, sep)) ? path : undefined
  } catch {
    return undefined
  }
}
