import { applyChange } from '@core/history/doc'
import type { LogLine } from '@core/history/schema'
import { describe, expect, it, onTestFinished, vi } from 'vitest'
import { asChanges, rename, renames, UNTIL_FIRST_PAGE } from '../testing/edits'
import { CAMPAIGN, FIGHT, someSaves } from '../testing/saves'
import { BACKUP_EVERY_MS } from './automatic-backups'
import { expired, KEEP_DAYS, KEEP_NEWEST, type Backup } from './backups'

describe('automatic backups', () => {
  it('catch up with the latest change after a while', async () => {
    const saves = await someSaves()
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] })
    onTestFinished(() => void vi.useRealTimers())
    await saves.play(rename('One'))
    await saves.play(rename('Two'))
    vi.advanceTimersByTime(BACKUP_EVERY_MS)
    const names = (await saves.storage.listBackups(FIGHT)).map(({ summary }) => summary?.name)
    expect(names).toEqual(['Two', 'Ambush'])
  })

  it('are not repeated for a document that has not changed', async () => {
    const saves = await someSaves()
    await saves.reopen()
    await saves.doc()
    expect(await saves.storage.listBackups(FIGHT)).toHaveLength(1)
  })

  it('rotate', async () => {
    const saves = await someSaves()
    for (const edit of renames('Name', KEEP_NEWEST + 3)) {
      await saves.play(edit)
      await saves.reopen()
    }
    const kept = await saves.storage.listBackups(FIGHT)
    expect(kept[0]?.revision).toBe(KEEP_NEWEST + 3)
    // One more if midnight fell within the test.
    expect(kept.length).toBeOneOf([KEEP_NEWEST, KEEP_NEWEST + 1])
  })

  it('thin out to one a day, and never push out another kind', () => {
    const at = (day: number, minute: number, reason: Backup['reason'] = 'automatic'): Backup => {
      const takenAt = new Date(2030, 0, day, 12, minute).getTime()
      return { id: `${day}:${minute}`, takenAt, revision: 0, writer: 'a', reason }
    }
    const all = [at(1, 0, 'conflict')]
    for (let day = 2; day <= 20; day++) {
      for (let minute = 0; minute < 20; minute++) all.unshift(at(day, minute))
    }
    const gone = expired(all)
    const kept = all.filter((backup) => !gone.includes(backup)).map(({ id }) => id)
    expect(kept).toHaveLength(KEEP_NEWEST + KEEP_DAYS - 1 + 1)
    expect(kept).toEqual(expect.arrayContaining(['20:19', '20:10', '19:19', '7:19', '1:0']))
  })
})

describe('a restore', () => {
  it('can be reversed', async () => {
    const saves = await someSaves()
    await saves.play(rename('Bridge'))
    await saves.storage.restoreBackup(FIGHT, await saves.backup('automatic'))
    expect(await saves.name()).toBe('Ambush')
    await saves.storage.restoreBackup(FIGHT, await saves.backup('before-restore'))
    expect(await saves.name()).toBe('Bridge')
  })

  it('is not overwritten by a save that was already on its way', async () => {
    const saves = await someSaves()
    await saves.play(rename('Bridge'))
    await saves.storage.restoreBackup(FIGHT, await saves.backup('automatic'))
    for (const base of [0, 1]) {
      const late = saves.storage.change(FIGHT, { base, changes: asChanges(...renames('Late', 3)) })
      await expect(late).rejects.toMatchObject({ problem: 'conflict' })
    }
  })

  it('of a campaign leaves its fights as they are', async () => {
    const saves = await someSaves()
    await saves.play(rename('Bridge'))
    await saves.storage.restoreBackup(CAMPAIGN, await saves.backup('automatic', CAMPAIGN))
    expect(await saves.storage.listFights()).toMatchObject([{ name: 'Bridge' }])
  })

  it('gives each version its own log', async () => {
    const saves = await someSaves()
    const firstLine = async () => (await saves.storage.readLogPage(FIGHT, 0))[0]?.text
    await saves.play(...renames('Old', UNTIL_FIRST_PAGE))
    await saves.storage.restoreBackup(FIGHT, await saves.backup('automatic'))
    await saves.play(...renames('New', UNTIL_FIRST_PAGE))
    expect(await firstLine()).toBe('New 0')
    await saves.storage.restoreBackup(FIGHT, await saves.backup('before-restore'))
    expect(await firstLine()).toBe('Old 0')
  })

  it('brings back a version that lost a conflict, with its unsaved log', async () => {
    const saves = await someSaves()
    const own = { ...(await saves.storage.read(FIGHT)), pages: [] as LogLine[][] }
    for (const change of asChanges(...renames('Mine', UNTIL_FIRST_PAGE))) {
      const { doc, page } = applyChange(own.doc, change)
      own.doc = doc
      if (page) own.pages.push(page)
    }
    await saves.play(...renames('Theirs', UNTIL_FIRST_PAGE))
    const { id } = await saves.storage.keepVersion(FIGHT, own)
    expect((await saves.storage.readLogPage(FIGHT, 0))[0]?.text).toBe('Theirs 0')
    await saves.storage.restoreBackup(FIGHT, id)
    expect((await saves.storage.readLogPage(FIGHT, 0))[0]?.text).toBe('Mine 0')
  })
})
