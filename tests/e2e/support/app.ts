import { test as base, expect, type BrowserContext } from '@playwright/test'
import { startServer, type App } from './server'

export { expect, startServer, type App }

/** Gives a function that waits until the pages have all the code that they fetch when idle. */
function watchLoading(context: BrowserContext) {
  let asked = 0
  let answered = 0
  const isCode = (request: { url(): string }) => Number(request.url().includes('/assets/'))
  context.on('request', (request) => (asked += isCode(request)))
  context.on('requestfinished', (request) => (answered += isCode(request)))
  context.on('requestfailed', (request) => (answered += isCode(request)))
  const idle =
    'new Promise((done) => requestIdleCallback(() => setTimeout(done, 250), { timeout: 300 }))'
  return async () => {
    for (let before = -1, tries = 0; tries < 20 && (before < asked || answered < asked); tries++) {
      before = asked
      await Promise.allSettled(context.pages().map((page) => page.evaluate(idle)))
    }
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
      crypto.getRandomValues = (words) => (words as Int32Array).fill(seed++) as typeof words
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
      restart: () => loaded().then(app.restart),
    })
    await Promise.all(context.pages().map((page) => page.close()))
    await app.stop()
    expect(faults, 'uncaught errors and CSP violations').toEqual([])
  },
})
