import { test as base, expect } from '@playwright/test'
import { startServer, type App } from './server'

export { expect, startServer, type App }

/** Gives each test its own running app, and fails it on an uncaught error or a CSP violation. */
export const test = base.extend<{ app: App }>({
  app: async ({ context }, use) => {
    const faults: string[] = []
    context.on('weberror', (fault) => faults.push(fault.error().stack ?? fault.error().message))
    await context.addInitScript(() => {
      addEventListener(
        'securitypolicyviolation',
        ({ violatedDirective, blockedURI, sourceFile }) => {
          throw new Error(`CSP ${violatedDirective} blocked ${blockedURI} in ${sourceFile}`)
        },
      )
    })
    const app = await startServer()
    await use(app)
    await app.stop()
    expect(faults, 'uncaught errors and CSP violations').toEqual([])
  },
})
