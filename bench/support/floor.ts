import { serve } from '@hono/node-server'
import { serveStatic } from '@hono/node-server/serve-static'
import { Hono } from 'hono'
import { once } from 'node:events'
import { mkdtemp, open, rm } from 'node:fs/promises'
import type { AddressInfo } from 'node:net'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { build } from 'vite'
import { median } from './browser'

/** Builds and serves the bare page that the tracker is measured against. */
export async function serveFloor() {
  const outDir = await mkdtemp(join(tmpdir(), 'floor-'))
  await build({
    root: fileURLToPath(new URL('floor', import.meta.url)),
    configFile: false,
    logLevel: 'error',
    build: { outDir },
  })
  const app = new Hono()
    .get('/rows', (c) =>
      c.json(
        Array.from({ length: Number(c.req.query('size')) }, (_, n) => ({
          name: `Trooper ${n}`,
          hp: 20,
        })),
      ),
    )
    .use(serveStatic({ root: outDir }))
  const server = serve({ fetch: app.fetch, hostname: '127.0.0.1', port: 0 })
  await once(server, 'listening')
  return {
    url: (size: number) =>
      `http://127.0.0.1:${(server.address() as AddressInfo).port}/?size=${size}`,
    async stop() {
      server.close()
      await rm(outDir, { recursive: true })
    },
  }
}

/** One write of this many bytes, synced to disk. */
export async function timeSyncedWrite(folder: string, bytes: number): Promise<number> {
  const data = Buffer.alloc(bytes, 'x')
  const times = []
  for (let run = 0; run < 15; run++) {
    const start = performance.now()
    const file = await open(join(folder, 'floor.tmp'), 'w')
    await file.writeFile(data)
    await file.sync()
    await file.close()
    times.push(performance.now() - start)
  }
  return median(times)
}
