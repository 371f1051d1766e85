/**
 * Stands in for Electron's binary: `fake-host.ts APP [arguments]` runs the app's own main entry
 * against the fake `electron`. Chromium has no way to learn the app's scheme, so a loopback port
 * passes each request to the protocol handler as it is.
 */
import { at } from '@core/lookup'
import { getRequestListener } from '@hono/node-server'
import { HOME } from '@main/desktop/electron'
import { fakeElectron, prevented } from '@main/testing/fake-electron'
import type { MenuItem, MenuItemConstructorOptions } from 'electron'
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'

export type Order = { menu: string } | { open: string } | 'close'

const [, , app = ''] = process.argv
const fake = fakeElectron()
fake.app.exit.mockImplementation((status) => process.exit(status))
fake.app.quit.mockImplementation(() => prevented(fake.app, 'will-quit') || process.exit())
fake.dialog.showErrorBox.mockImplementation(console.error)

Object.assign(globalThis, { fakeElectron: fake.electron })
const stub = join(app, 'node_modules', 'electron')
mkdirSync(stub, { recursive: true })
writeFileSync(join(stub, 'package.json'), '{ "type": "module", "exports": "./index.js" }')
writeFileSync(
  join(stub, 'index.js'),
  `export const { ${Object.keys(fake.electron).join()} } = globalThis.fakeElectron`,
)

const { main } = JSON.parse(readFileSync(join(app, 'package.json'), 'utf8'))
// The shell sets its menu last.
const started = new Promise((resolve) => fake.Menu.setApplicationMenu.mockImplementation(resolve))
await import(pathToFileURL(join(app, main)).href)
await started
const window = at(fake.windows, 0)

process.on('disconnect', () => process.exit())
process.on('message', (order: Order) => {
  if (order === 'close') return window.close()
  if ('open' in order) return fake.app.emit('second-instance', {}, [], app, { files: [order.open] })
  fake.Menu.buildFromTemplate.mock.lastCall?.[0]
    .flatMap(({ submenu }) => submenu as MenuItemConstructorOptions[])
    .find((item) => item?.label === order.menu)
    ?.click?.({} as MenuItem, undefined, {})
})

function forward({ url, method, headers, body }: Request) {
  // Electron hands over a body as a stream, with no length.
  const kept = [...headers].filter(([name]) => name !== 'content-length')
  const init = { method, headers: kept, body, duplex: 'half' }
  return fake.request(HOME + url.slice(new URL(url).origin.length + 1), init)
}

const server = createServer(getRequestListener(forward, { overrideGlobalObjects: false }))
server.listen(0, '127.0.0.1', () => {
  const first = window.loadURL.mock.lastCall?.[0] ?? ''
  const { port } = server.address() as AddressInfo
  process.send?.(first.replace(HOME, `http://127.0.0.1:${port}/`))
})
