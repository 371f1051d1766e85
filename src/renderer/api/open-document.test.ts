import { createApi } from '@main/api/app'
import { HostEvents } from '@main/api/events'
import { rename } from '@main/testing/edits'
import { FIGHT, someSaves } from '@main/testing/saves'
import { describe, expect, it, onTestFinished, vi } from 'vitest'
import { fetchDocument, OpenDocument } from './open-document'

async function anOpenFight() {
  const saves = await someSaves()
  await saves.play(rename('Bridge'))
  const api = createApi(saves.storage, new HostEvents())
  const fetch = vi.fn(async (path: string, init: RequestInit) => api.request(path, init))
  vi.stubGlobal('fetch', fetch)
  onTestFinished(() => void vi.unstubAllGlobals())
  return {
    saves,
    fetch,
    fight: new OpenDocument('fights', await fetchDocument('fights', FIGHT.id)),
  }
}

describe('an open document', () => {
  it('tries again to follow a change that it could not fetch', async () => {
    const { saves, fetch, fight } = await anOpenFight()
    await saves.play(rename('Ford'))
    fetch.mockRejectedValueOnce(new TypeError('Failed to fetch'))
    await expect(fight.follow()).rejects.toThrow('not answering')
    await vi.waitFor(() => expect(fight.doc.value.state).toMatchObject({ name: 'Ford' }), 30_000)
  })

  it('saves an undo that crosses an answer which changed nothing', async () => {
    const { saves, fight } = await anOpenFight()
    const { doc, branches } = await saves.storage.read(FIGHT)
    const other = { ...doc, lastChange: 'other', state: { ...doc.state, name: 'Other' } }
    await saves.storage.keepVersion(FIGHT, { doc: other, branches, pages: [] })
    await saves.choose('Keep the one in use')
    fight.commit({ kind: 'undo', count: 1 })
    await fight.saved()
    expect([await saves.name(), await saves.questions()]).toEqual(['Ambush', []])
  })
})
