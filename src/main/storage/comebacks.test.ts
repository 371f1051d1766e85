import { setPortrait } from '@core/campaign/portraits'
import type { Campaign } from '@core/campaign/schema'
import { cpSync, mkdirSync, readdirSync, renameSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it, onTestFinished, vi } from 'vitest'
import { rename } from '../testing/edits'
import { tempFolder } from '../testing/folders'
import { CAMPAIGN, copyOfFolder, FIGHT, openSaves, someSaves } from '../testing/saves'
import { BACKUP_EVERY_MS } from './automatic-backups'
import type { DocumentChange } from './documents'

/** Two laptops that have each renamed the fight, with the other's backups synced to the first. */
async function twoVersions() {
  const saves = await someSaves()
  const other = await openSaves(await copyOfFolder(saves))
  await saves.play(rename('Here'))
  const playThere = async (name: string) => {
    await other.play(rename(name))
    cpSync(join(other.folder, 'backups'), join(saves.folder, 'backups'), { recursive: true })
  }
  await other.doc()
  await other.storage.listBackups(FIGHT)
  await playThere('There')
  return { saves, playThere }
}

describe('a second version', () => {
  it('is asked about again when more work arrives in it, though it was put off', async () => {
    const { saves, playThere } = await twoVersions()
    for (const { id } of await saves.questions()) saves.storage.notices.dismiss(id)
    expect(await saves.questions()).toEqual([])
    await playThere('There, later')
    expect(await saves.questions()).toHaveLength(1)
  })

  it('is named too when the file is gone', async () => {
    const { saves } = await twoVersions()
    await saves.reopen(() => rmSync(saves.fightFile))
    const [question] = await saves.questions()
    expect(question?.details).toEqual([
      expect.stringMatching(/has a backup of .* Another version has a backup of /),
    ])
  })

  it('that is declined is not announced as the last save of a page', async () => {
    const { saves } = await twoVersions()
    const heard: DocumentChange[] = []
    onTestFinished(saves.storage.watch((change) => heard.push(change)))
    await saves.choose('Keep the one in use')
    expect(heard.map(({ lastChange }) => lastChange)).toEqual([undefined])
  })
})

describe.skipIf(process.platform === 'win32')('the mount point of a stick that is out', () => {
  it('gets no backup that falls due, and so never passes for the data folder', async () => {
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] })
    onTestFinished(() => void vi.useRealTimers())
    const saves = await someSaves(join(tempFolder(), 'stick'))
    await saves.play(rename('Bridge'))
    renameSync(saves.folder, `${saves.folder} (out)`)
    mkdirSync(saves.folder)
    vi.advanceTimersByTime(BACKUP_EVERY_MS)
    await vi.waitUntil(() => saves.notices().length + readdirSync(saves.folder).length, 30_000)
    await expect(saves.doc()).rejects.toThrow('is not there')
    expect(readdirSync(saves.folder)).toEqual([])
  })
})

describe("a page's version", () => {
  it.each([
    ['came', false],
    ['went', true],
  ])('has each portrait once, though their parts %s meanwhile', async (_, pageHasThem) => {
    const saves = await someSaves()
    await saves.edit((draft) =>
      setPortrait(draft, 'Ada', `data:image/png;base64,${'A'.repeat(40_000)}`),
    )
    const folders = ['parts', 'backups'].map((name) => join(saves.folder, name))
    const takeAway = () => saves.reopen(() => folders.forEach((one) => renameSync(one, `${one}~`)))
    const bringBack = () =>
      saves.reopen(() => folders.forEach((one) => cpSync(`${one}~`, one, { recursive: true })))

    if (!pageHasThem) await takeAway()
    const { doc, ...records } = await saves.storage.read(CAMPAIGN)
    await (pageHasThem ? takeAway() : bringBack())
    const mine = { ...doc, lastChange: 'mine', state: { ...doc.state, notes: 'Mine' } }
    await saves.storage.keepVersion(CAMPAIGN, { doc: mine, ...records, pages: [] })
    if (pageHasThem) await bringBack()
    await saves.choose('Use the other')

    const { notes, portraits }: Campaign = await saves.campaign()
    expect([notes, portraits?.map(({ name }) => name)]).toEqual(['Mine', ['Ada']])
  })
})
