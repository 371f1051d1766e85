import { Hono, type Context } from 'hono'
import { proxy } from 'hono/proxy'
import { secureHeaders } from 'hono/secure-headers'
import { getMimeType } from 'hono/utils/mime'
import { readFile } from 'node:fs/promises'
import { join, sep } from 'node:path'
import type { Api } from './app'
import { fillPage } from './fill-page'
import { createSettingsApi } from './settings'
import type { SettingsFile } from './settings-file'

/** Where the pages come from. */
export interface Pages {
  /** The built renderer. */
  folder: string
  /** Under `npm run dev`, the Vite server that stands in for it. */
  devServer?: string
}

/** The browser host marks a request that lacks the token. The desktop window needs none. */
export interface SiteEnv {
  Variables: { lacksToken?: boolean }
}

const NO_TOKEN =
  'Rangefinder does not know this page’s token. Keep this tab open, and open the full address ' +
  'that Rangefinder printed when it started in a new tab.'

/**
 * The API and the pages as one `Request → Response` app, the same for both hosts. The pages are the
 * app's own code, which a browser must be able to load with no token. All else needs one.
 */
export function createSite(api: Api, settings: SettingsFile, { folder, devServer }: Pages) {
  // Vite serves the sources in src/renderer/api under /api too.
  const isPage = (path: string) =>
    !path.startsWith('/api/') || (devServer && /^\/api\/[\w-]+\.ts$/.test(path))

  async function servePage(c: Context<SiteEnv>) {
    const answer = await (devServer ? fromDevServer(c, devServer) : fromBundle(c, folder))
    if (!answer.headers.get('content-type')?.startsWith('text/html')) return answer
    const html = fillPage(await answer.text(), await settings.read(), c.get('lacksToken') ?? false)
    // It holds settings that Back must not bring out of date.
    return c.html(html, 200, { 'Cache-Control': 'no-store' })
  }

  const self = ["'self'"]
  const none = ["'none'"]
  return new Hono<SiteEnv>()
    .use(
      secureHeaders({
        strictTransportSecurity: false,
        // It costs a second renderer process at every start. The browser host sends it where it helps.
        crossOriginOpenerPolicy: false,
        // The page's address holds the token, and another port is another origin.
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
    .get('*', (c, next) => (isPage(c.req.path) ? servePage(c) : next()))
    .use(async (c, next) => {
      c.header('Cache-Control', 'no-store')
      return c.get('lacksToken') ? c.text(NO_TOKEN, 401) : next()
    })
    .route('/', createSettingsApi(settings))
    .route('/', api)
}

function fromDevServer(c: Context, devServer: string) {
  const { pathname, search } = new URL(c.req.url)
  // Vite reads the query of a source file. That of a page is the token, which is not for Vite.
  const query = c.req.query('token') === undefined ? search : ''
  return proxy(new URL(devServer).origin + pathname + query, {
    headers: { accept: c.req.header('accept') ?? '*/*' },
  })
}

async function fromBundle(c: Context, folder: string) {
  const path = fileFor(folder, new URL(c.req.url).pathname)
  const bytes = path && (await readFile(path).catch(() => undefined))
  if (!path || !bytes) return c.text('There is no such page.', 404)
  // An asset's name holds a hash of its content.
  const lasting = path.startsWith(join(folder, 'assets', sep))
  return c.body(bytes, 200, {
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
