import { logLine } from '@core/history/schema'
import { LIMITS } from '@core/limits'
import { zValidator } from '@hono/zod-validator'
import { Hono, type ValidationTargets } from 'hono'
import { bodyLimit } from 'hono/body-limit'
import { HTTPException } from 'hono/http-exception'
import { streamSSE } from 'hono/streaming'
import { z } from 'zod'
import { batch } from '../storage/batch'
import { errorMessage, StorageError, type Problem } from '../storage/errors'
import { documentRef, fileName } from '../storage/layout'
import { pageVersion } from '../storage/page-version'
import type { Storage } from '../storage/storage'
import { describeIssue } from '../storage/validation'
import type { HostEvent, HostEvents } from './events'

/** The largest import, as patches and their inverses, with room to spare. */
const MAX_BODY_BYTES = 4 * LIMITS.importBytes

const STATUS = {
  missing: 404,
  conflict: 409,
  invalid: 422,
  unavailable: 423,
  damaged: 500,
  disk: 507,
} as const satisfies Record<Problem, number>

function valid<Target extends keyof ValidationTargets, Schema extends z.ZodType>(
  target: Target,
  schema: Schema,
) {
  return zValidator(target, schema, (result) => {
    if (result.success) return
    const message = `The request cannot be read (${describeIssue(result.error)}).`
    throw new HTTPException(400, { message })
  })
}

const ref = valid('param', documentRef)
const refWithPage = valid('param', documentRef.extend({ page: z.string().regex(/^\d{1,9}$/) }))
const refWithBackup = valid('param', documentRef.extend({ backup: fileName }))
const newDocument = valid(
  'json',
  z.strictObject({ state: z.looseObject({}), log: z.array(logLine).optional() }),
)

const limit = bodyLimit({
  maxSize: MAX_BODY_BYTES,
  onError: (c) => c.text('That is too much to save at once.', 413),
})

/** The latest fight that has not ended, in full, which the app opens on. */
export async function runningFight(storage: Storage) {
  const campaigns = await storage.listCampaigns()
  const archived = new Set(campaigns.filter(({ archived }) => archived).map(({ id }) => id))
  const latest = (await storage.listFights()).find(
    ({ ended, campaign }) => ended === null && !archived.has(campaign),
  )
  // One that fails is left out. Opening it by itself gives the reason.
  return (latest && (await storage.read(latest).catch(() => undefined))) ?? null
}

/** For an export, which needs no patches. One that fails is left out, and opening it by itself gives the reason. */
async function finishedFights(storage: Storage, id: string) {
  const docs = []
  for (const fight of await storage.listFights()) {
    if (fight.campaign !== id || fight.ended === null) continue
    const opened = await storage.read(fight).catch(() => undefined)
    if (!opened) continue
    const { state, logPages, past } = opened.doc
    docs.push({ id: fight.id, state, logPages, past: past.map(({ lines }) => ({ lines })) })
  }
  return docs
}

/** A failure is answered with a status and a message for the GM, as plain text. */
export function createApi(storage: Storage, events: HostEvents) {
  const notices = () => ({ type: 'notices', notices: storage.notices.list() }) as const
  storage.notices.on('changed', () => events.send(notices()))

  return new Hono()
    .basePath('/api')
    .onError((error, c) => {
      if (error instanceof StorageError) return c.text(error.message, STATUS[error.problem])
      if (error instanceof HTTPException) return c.text(error.message, error.status)
      console.error(error)
      return c.text(`Rangefinder ran into a fault: ${errorMessage(error)}`, 500)
    })
    .use(limit)
    .get('/start', async (c) => c.json({ running: await runningFight(storage) }))
    .get('/campaigns', async (c) => c.json(await storage.listCampaigns()))
    .get('/fights', async (c) => c.json(await storage.listFights()))
    .get('/campaigns/:id/finished', async (c) =>
      c.json(await finishedFights(storage, c.req.param('id'))),
    )
    .get('/events', (c) =>
      streamSSE(c, async (stream) => {
        const send = (event: HostEvent) =>
          void stream.writeSSE({ data: JSON.stringify(event), retry: 1000 })
        const stops = [
          events.listen(send),
          storage.watch((change) =>
            send(change ? { type: 'changed', ...change } : { type: 'connected' }),
          ),
        ]
        send({ type: 'connected' })
        send(notices())
        const closed = new Promise<void>((resolve) => stream.onAbort(resolve))
        await closed
        for (const stop of stops) stop()
      }),
    )
    .get('/notices', async (c) => {
      await storage.lookOver()
      return c.json(storage.notices.list())
    })
    .post('/notices/:id', valid('json', z.strictObject({ choice: z.string() })), async (c) => {
      await storage.answer(c.req.param('id'), c.req.valid('json').choice)
      return c.body(null, 204)
    })
    .delete('/notices/:id', (c) => {
      storage.notices.dismiss(c.req.param('id'))
      return c.body(null, 204)
    })
    .get('/bin', async (c) => c.json(await storage.listBin()))
    .post('/bin/:kind/:id/restore', ref, async (c) => {
      await storage.restoreFromBin(c.req.valid('param'))
      return c.body(null, 204)
    })
    .delete('/bin/:kind/:id', ref, async (c) => {
      await storage.removeForGood(c.req.valid('param'))
      return c.body(null, 204)
    })
    .get('/documents/:kind/:id', ref, async (c) => c.json(await storage.read(c.req.valid('param'))))
    .get('/documents/:kind/:id/version', ref, async (c) => {
      const { revision, lastChange } = (await storage.read(c.req.valid('param'))).doc
      return c.json({ revision, lastChange })
    })
    .put('/documents/:kind/:id', ref, newDocument, async (c) => {
      const { state, log } = c.req.valid('json')
      await storage.create(c.req.valid('param'), state, log)
      return c.body(null, 204)
    })
    .delete('/documents/:kind/:id', ref, async (c) => {
      await storage.moveToBin(c.req.valid('param'))
      return c.body(null, 204)
    })
    .post('/documents/:kind/:id/changes', ref, valid('json', batch), async (c) =>
      c.json({ revision: await storage.change(c.req.valid('param'), c.req.valid('json')) }),
    )
    .get('/documents/:kind/:id/log/:page', refWithPage, async (c) => {
      const { page, ...document } = c.req.valid('param')
      return c.json(await storage.readLogPage(document, Number(page)))
    })
    .get('/documents/:kind/:id/backups', ref, async (c) =>
      c.json(await storage.listBackups(c.req.valid('param'))),
    )
    .post('/documents/:kind/:id/backups', ref, valid('json', pageVersion), async (c) =>
      c.json(await storage.keepVersion(c.req.valid('param'), c.req.valid('json'))),
    )
    .post('/documents/:kind/:id/backups/:backup/restore', refWithBackup, async (c) => {
      const { backup, ...document } = c.req.valid('param')
      await storage.restoreBackup(document, backup)
      return c.body(null, 204)
    })
}

export type Api = ReturnType<typeof createApi>
