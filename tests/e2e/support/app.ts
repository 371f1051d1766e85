import { test as base, expect, type BrowserContext, type Request } from '@playwright/test'
import { join } from 'node:path'
import { CLI, startServer, type App } from './server'

export { expect, startServer, type App }

const PAGES = join(CLI, '..', '..', 'renderer')

/**
 * A page fetches some of its code a moment after it opens, and a test may kill the server sooner
 * than a GM could. This gives a function after which the code comes straight from the build.
 */
function watchLoading(context: BrowserContext) {
  const underWay = new Set<Request>()
  context.on('request', (request) => request.url().includes('/assets/') && underWay.add(request))
  context.on('requestfinished', (request) => underWay.delete(request))
  context.on('requestfailed', (request) => underWay.delete(request))
  return async () => {
    await context.route('**/assets/*', (route) =>
      route.fulfill({ path: join(PAGES, new URL(route.request().url()).pathname) }),
    )
    const isOpen = (request: Request) => !request.frame().page().isClosed()
    await expect.poll(() => [...underWay].filter(isOpen).length).toBe(0)
  }
}

/** Gives each test its own running app, and fails it on an uncaught error or a CSP violation. */
export const test = base.extend<{ app: App }>({
  app: async ({ context }, use) => {
    const faults: string[] = []
    context.on('weberror', (fault) => faults.push(fault.error().stack ?? fault.error().message))
    await context.addInitScript(() => {
      // The same dice in every run, so that no test passes or fails by luck.
      let seed = 7
      crypto.getRandomValues = (words) => Object(words).fill(seed++)
      addEventListener(
        'securitypolicyviolation',
        ({ violatedDirective, blockedURI, sourceFile }) => {
          throw new Error(`CSP ${violatedDirective} blocked ${blockedURI} in ${sourceFile}`)
        },
      )
    })
    const app = await startServer()
    const loaded = watchLoading(context)
    await use({
      ...app,
      kill: () => loaded().then(app.kill),
      restart: () => loaded().then(() => app.restart()),
    })
    await Promise.all(context.pages().map((page) => page.close()))
    await app.stop()
    expect(faults, 'uncaught errors and CSP violations').toEqual([])
  },
})
