/** What a power cut or a dying disk leaves behind, met by the built app. */
import type { Doc } from '@core/history/schema'
import type { StorageNotice } from '@main/api/contract'
import { refKey } from '@main/storage/layout'
import { tempFolder } from '@main/testing/folders'
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it, onTestFinished } from 'vitest'
import { startServer } from '../e2e/support/server'
import { filesUnder } from '../support/saved-files'
import { LONG } from './support/effort'
import { CAMPAIGN } from './support/evening'
import { running } from './support/running'

const HARMS: Record<string, (bytes: Buffer) => Buffer> = {
  'cut off': (bytes) => bytes.subarray(0, bytes.length >> 1),
  empty: () => Buffer.alloc(0),
  'zero-filled': (bytes) => Buffer.alloc(bytes.length),
  ...(LONG && {
    'zero-filled in the middle': (bytes) => bytes.fill(0, bytes.length >> 1, bytes.length - 2),
    'short of its last brace': (bytes) => bytes.subarray(0, -2),
  }),
}

describe.each(Object.entries(HARMS))('files that are %s', (_name, harm) => {
  it('are set aside, and the newest backups take their place', async () => {
    const { app, ledger, evening } = await running()
    await evening.play(20)
    await evening.do('importing')
    const refs = [CAMPAIGN, evening.fight]
    // Opening a document after a crash backs it up, and listing the backups waits for that.
    await app.restart()
    await evening.resume()
    for (const ref of refs) await ledger.backups(ref)
    await app.kill()

    const harmed = refs.map((ref) => {
      const file = join(app.dataDir, `${refKey(ref)}.json`)
      writeFileSync(file, harm(readFileSync(file)))
      return readFileSync(file)
    })
    await app.restart()

    type Opened = { doc: Doc<object> }
    const start = await ledger.ask<{ running: Opened }>('/api/start')
    const campaign = await ledger.ask<Opened>(`/api/documents/campaigns/${refs[0]?.id}`)
    const documents = [start.running, campaign]
    const kept = ({ state, past }: Doc<unknown>) => ({ state, past })
    expect(documents.map(({ doc }) => kept(doc))).toEqual(
      refs.toReversed().map((ref) => kept(ledger.doc(ref))),
    )
    const aside = join(app.dataDir, 'damaged')
    expect(filesUnder(aside).map((name) => readFileSync(join(aside, name)))).toEqual(harmed)
    const notices = await ledger.ask<StorageNotice[]>('/api/notices')
    expect(notices.filter(({ text }) => text.includes('has been restored'))).toHaveLength(2)
  })
})

it('starts though the token, the port and the lock are zero-filled', async () => {
  const zeros = '\0'.repeat(48)
  const app = await startServer({ dataDir: tempFolder({ token: zeros, port: zeros, lock: zeros }) })
  onTestFinished(app.stop)
  expect(app.url).toMatch(/token=[0-9a-f]{64}$/)
  expect((await app.fetch('/api/start')).status).toBe(200)
})

it('lets exactly one of several processes that start at once have the folder', async () => {
  const dataDir = join(tempFolder(), 'new')
  const starts = await Promise.allSettled(
    Array.from({ length: LONG ? 8 : 3 }, () => startServer({ dataDir })),
  )
  const winners = starts.flatMap((start) => (start.status === 'fulfilled' ? start.value : []))
  for (const winner of winners) onTestFinished(winner.stop)
  expect(winners).toHaveLength(1)
  for (const start of starts) {
    if (start.status === 'rejected') expect(String(start.reason)).toContain('already running')
  }
  expect((await winners[0]?.fetch('/api/start'))?.status).toBe(200)
})
