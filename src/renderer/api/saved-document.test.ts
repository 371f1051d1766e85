import { createApi } from '@main/api/app'
import { HostEvents } from '@main/api/events'
import { rename, renames, UNTIL_FIRST_PAGE } from '@main/testing/edits'
import { aFight } from '@main/testing/fixtures'
import { FIGHT, someSaves } from '@main/testing/saves'
import { describe, expect, it, onTestFinished, vi } from 'vitest'

/** A freshly loaded page on the real API, with a line between them that a test can cut. */
async function aPage() {
  const saves = await someSaves()
  const api = createApi(saves.storage, new HostEvents())
  const line = {
    fault: '' as '' | 'requests lost' | 'answers lost',
    requests: [] as string[],
    onAnswer: undefined as ((path: string) => void) | undefined,
  }
  vi.stubGlobal('fetch', async (path: string, init: RequestInit) => {
    line.requests.push(path)
    if (line.fault === 'requests lost') throw new TypeError('Failed to fetch')
    const answer = await api.request(path, init)
    if (line.fault === 'answers lost') throw new TypeError('Failed to fetch')
    line.onAnswer?.(path)
    return answer
  })
  onTestFinished(() => void vi.unstubAllGlobals())

  vi.resetModules()
  const { openDocument } = await import('./saved-document')
  const { saveStatus } = await import('./save-status')
  return {
    saves,
    line,
    saveStatus,
    client: await import('./client'),
    notices: (await import('./notices')).notices,
    open: () => openDocument<{ name: string }>('fights', FIGHT.id),
    failure: () => vi.waitUntil(() => saveStatus.state === 'failed', 10_000),
  }
}

describe('a commit', () => {
  it('shows at once, is sent later with its neighbours, and then shows as saved', async () => {
    const { saves, line, open, saveStatus } = await aPage()
    const fight = await open()
    line.requests = []
    fight.commit(rename('One'))
    fight.commit(rename('Two'))
    expect([fight.doc.value.state.name, saveStatus.state]).toEqual(['Two', 'saving'])
    expect(line.requests).toEqual([])
    await fight.saved()
    expect([line.requests.length, saveStatus.state]).toEqual([1, 'saved'])
    expect(await saves.doc()).toEqual(fight.doc.value)
  })

  it('that is made during a save follows it', async () => {
    const { saves, line, open } = await aPage()
    const fight = await open()
    line.onAnswer = () => {
      line.onAnswer = undefined
      fight.commit(rename('Two'))
    }
    fight.commit(rename('One'))
    await fight.saved()
    expect(await saves.name()).toBe('Two')
  })

  it.each(['requests lost', 'answers lost'] as const)('is saved once after %s', async (fault) => {
    const { saves, line, open, saveStatus, failure, notices } = await aPage()
    const fight = await open()
    line.fault = fault
    fight.commit(rename('One'))
    await failure()
    expect(saveStatus.message).toContain('not answering')
    fight.commit(rename('Two'))
    line.fault = ''
    await fight.saved()
    expect(await saves.doc()).toEqual(fight.doc.value)
    expect([fight.doc.value.revision, notices.length, saveStatus.message]).toEqual([2, 0, ''])
  })

  it('that storage finds invalid fails until it is undone', async () => {
    const { saves, open, saveStatus, failure } = await aPage()
    const fight = await open()
    fight.commit(rename(7))
    await failure()
    expect(saveStatus.message).toContain('not valid')
    fight.commit({ kind: 'undo', count: 1 })
    await fight.saved()
    expect(await saves.doc()).toEqual(fight.doc.value)
  })
})

describe('an open document', () => {
  it('is the same object however often it is opened', async () => {
    const { open } = await aPage()
    const [first, second] = await Promise.all([open(), open()])
    expect(second).toBe(first)
    expect(await open()).toBe(first)
  })

  it('comes with the start of the page, in its one request', async () => {
    const { client, open, line } = await aPage()
    expect(await client.loadRunningFight()).toBe(FIGHT.id)
    await open()
    expect(line.requests).toEqual(['/api/start'])
  })

  it('gives a page of log before and after it is saved', async () => {
    const { open, saves } = await aPage()
    await saves.play(...renames('Saved', UNTIL_FIRST_PAGE))
    const fight = await open()
    for (const edit of renames('New', 100)) fight.commit(edit)
    const unsaved = await fight.logPage(1)
    expect([unsaved[0]?.text, (await fight.logPage(0))[0]?.text]).toEqual(['Saved 100', 'Saved 0'])
    await fight.saved()
    expect(await fight.logPage(1)).toEqual(unsaved)
  })

  it('gives way to another tab, and keeps all of its own version as a backup', async () => {
    const { saves, line, open, client } = await aPage()
    const fight = await open()
    await saves.play(rename('Theirs'))
    line.onAnswer = (path) => {
      if (!path.endsWith('/backups')) return
      line.onAnswer = undefined
      fight.commit(rename('Mine, later'))
    }
    fight.commit(rename('Mine'))
    await fight.saved()
    expect(fight.doc.value.state.name).toBe('Theirs')
    expect(saves.notices()).toEqual([expect.stringContaining('was changed in two places')])

    await client.restoreBackup('fights', FIGHT.id, await saves.backup('conflict'))
    expect(fight.doc.value.state.name).toBe('Mine, later')
    fight.commit(rename('Onward'))
    await fight.saved()
    expect(await saves.name()).toBe('Onward')
  })

  it('does not overwrite a restore with what it had pending', async () => {
    const { saves, open } = await aPage()
    const first = await saves.backup('automatic')
    await saves.play(rename('Bridge'))
    const fight = await open()
    const restoring = saves.storage.restoreBackup(FIGHT, first)
    fight.commit(rename('Pending', 'Bridge'))
    await Promise.all([restoring, fight.saved()])
    expect([await saves.name(), fight.doc.value.state.name]).toEqual(['Ambush', 'Ambush'])
  })

  it('is saved again if its file has gone', async () => {
    const { saves, open } = await aPage()
    const fight = await open()
    await saves.storage.moveToBin(FIGHT)
    await saves.storage.removeForGood(FIGHT)
    for (const name of ['Still here', 'And on']) {
      fight.commit(rename(name))
      await fight.saved()
      expect(await saves.name()).toBe(name)
    }
    expect(await saves.doc()).toEqual(fight.doc.value)
  })
})

describe('the client', () => {
  it('creates, deletes, restores and removes', async () => {
    const { client } = await aPage()
    await client.createDocument('fights', 'new', aFight())
    await client.moveToBin('fights', 'new')
    await client.moveToBin('fights', FIGHT.id)
    expect(await client.listBin()).toHaveLength(2)
    await client.restoreFromBin('fights', 'new')
    await client.removeForGood('fights', FIGHT.id)
    expect(await client.listFights()).toMatchObject([{ id: 'new' }])
    expect(await client.listBin()).toEqual([])
  })

  it("throws the server's own words", async () => {
    const { client, open } = await aPage()
    await open()
    await client.moveToBin('fights', FIGHT.id)
    await expect(open()).rejects.toThrow(/^“Ambush” is in the bin/)
  })
})
