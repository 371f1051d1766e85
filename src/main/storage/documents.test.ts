import { FORMAT_VERSION } from '@core/history/doc'
import { MIGRATIONS, type Migration } from '@core/history/migrations'
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { gunzipSync } from 'node:zlib'
import { describe, expect, it } from 'vitest'
import { asChanges, rename } from '../testing/edits'
import { aFight } from '../testing/fixtures'
import { CAMPAIGN, FIGHT, someSaves } from '../testing/saves'

function rewrite(path: string, change: (text: string) => string): string {
  const text = change(readFileSync(path, 'utf8'))
  writeFileSync(path, text)
  return text
}

function setAside(folder: string): string[] {
  const damaged = join(folder, 'damaged')
  return readdirSync(damaged).map((name) => readFileSync(join(damaged, name), 'utf8'))
}

describe('a damaged file', () => {
  it.each<[string, (text: string) => string]>([
    ['empty', () => ''],
    ['cut off', (text) => text.slice(0, -40)],
    ['zero-filled', (text) => '\0'.repeat(text.length)],
    ['of another shape', () => '[1]'],
    ['wrong in its state', (text) => text.replace('"state":{', '"state":{"surplus":1,')],
    ['wrong in its history', (text) => text.replace('"op":"replace"', '"op":"swap"')],
  ])('that is %s is set aside and restored from the newest backup', async (_, damage) => {
    const saves = await someSaves()
    await saves.play(rename('Bridge'))
    let damaged = ''
    await saves.reopen(() => (damaged = rewrite(saves.fightFile, damage)))
    expect(await saves.name()).toBe('Bridge')
    expect(setAside(saves.folder)).toEqual([damaged])
    expect(saves.notices()).toEqual([expect.stringMatching(/“Bridge” was damaged.*restored/)])
  })

  it('is restored from an older backup when the newest is damaged too', async () => {
    const saves = await someSaves()
    await saves.play(rename('Bridge'))
    await saves.reopen()
    const newest = join(saves.folder, 'backups/fights/ambush', await saves.backup('automatic'))
    for (const path of [saves.fightFile, `${newest}.json.gz`]) writeFileSync(path, 'x')
    expect(await saves.name()).toBe('Ambush')
  })

  it('loses nothing that was still waiting for its backup', async () => {
    const saves = await someSaves()
    await saves.play(rename('Bridge'))
    // These push it out of memory.
    for (const id of 'abcdefghij') await saves.storage.create({ kind: 'fights', id }, aFight())
    writeFileSync(saves.fightFile, 'x')
    expect(await saves.name()).toBe('Bridge')
  })

  it('stays older than a fight that came after its backup, whose results are then due', async () => {
    const saves = await someSaves()
    await saves.play(rename('Bridge'))
    await saves.reopen(() => writeFileSync(join(saves.folder, 'campaigns', 'coast.json'), 'x'))
    const lead = async () => {
      const [campaign] = await saves.storage.listCampaigns()
      const [fight] = await saves.storage.listFights()
      return Number(campaign?.sequence) - Number(fight?.sequence)
    }
    expect(await lead()).toBeLessThan(0)
    // A restore is the GM's own word.
    await saves.storage.restoreBackup(CAMPAIGN, await saves.backup('automatic', CAMPAIGN))
    expect(await lead()).toBeGreaterThan(0)
  })

  it('is kept and reported when it has no backup', async () => {
    const saves = await someSaves()
    await saves.reopen(() => {
      rmSync(join(saves.folder, 'backups'), { recursive: true })
      writeFileSync(saves.fightFile, '{"half')
    })
    expect(await saves.storage.listFights()).toEqual([])
    expect(setAside(saves.folder)).toEqual(['{"half'])
    expect(saves.notices()).toEqual([expect.stringContaining('no good backup')])
  })
})

describe('a file from a newer version', () => {
  it.each([
    [/"formatVersion":\d+/g, '"formatVersion":99', 'newer version'],
    [/"system":"[^"]+"/g, '"system":"lasers"', 'rule system “lasers”'],
  ])('is left alone whatever is asked (%s)', async (old, newer, message) => {
    const saves = await someSaves()
    const backup = await saves.backup('automatic')
    let text = ''
    await saves.reopen(() => (text = rewrite(saves.fightFile, (was) => was.replace(old, newer))))
    const { storage } = saves
    for (const attempt of [
      () => storage.read(FIGHT),
      () => storage.create(FIGHT, aFight()),
      () => storage.change(FIGHT, { base: 0, changes: asChanges(rename('B')) }),
      () => storage.restoreBackup(FIGHT, backup),
    ]) {
      await expect(attempt()).rejects.toThrow(message)
    }
    expect(readFileSync(saves.fightFile, 'utf8')).toBe(text)
  })

  it('is left off the list, with one notice', async () => {
    const saves = await someSaves()
    await saves.reopen(() => writeFileSync(saves.fightFile, '{"formatVersion":99}'))
    await saves.storage.listFights()
    expect(await saves.storage.listFights()).toEqual([])
    expect(saves.notices()).toEqual([expect.stringContaining('newer version')])
  })
})

describe('a migration', () => {
  const adding = (run: Migration['run']) => [
    ...MIGRATIONS,
    { to: FORMAT_VERSION + 1, name: 'made up', run },
  ]
  const shout = adding((state) => (state.name = String(state.name).toUpperCase()))

  it('backs up first, keeps state and log, clears undo, and runs once', async () => {
    const saves = await someSaves()
    await saves.play(rename('Bridge'))
    const original = readFileSync(saves.fightFile)
    await saves.reopen(undefined, shout)
    expect(await saves.storage.listFights()).toMatchObject([{ name: 'BRIDGE' }])
    await saves.reopen(undefined, shout)

    expect(await saves.doc()).toMatchObject({ revision: 2, past: [], logPages: 1 })
    expect(await saves.storage.readLogPage(FIGHT, 0)).toEqual([{ kind: 'event', text: 'Bridge' }])
    const backup = `backups/fights/ambush/${await saves.backup('before-migration')}.json.gz`
    expect(gunzipSync(readFileSync(join(saves.folder, backup)))).toEqual(original)
  })

  it('also runs on an old backup that is restored', async () => {
    const saves = await someSaves()
    await saves.play(rename('Bridge'))
    await saves.reopen(undefined, shout)
    await saves.play(rename('Later'))
    await saves.storage.restoreBackup(FIGHT, await saves.backup('before-migration'))
    expect(await saves.name()).toBe('BRIDGE')
    expect(await saves.storage.readLogPage(FIGHT, 0)).toEqual([{ kind: 'event', text: 'Bridge' }])
  })

  it('leaves the file alone when its result is not valid', async () => {
    const saves = await someSaves()
    const original = readFileSync(saves.fightFile)
    await saves.reopen(
      undefined,
      adding((state) => delete state.name),
    )
    await expect(saves.doc()).rejects.toThrow('could not be brought up to date')
    expect(readFileSync(saves.fightFile)).toEqual(original)
  })
})
