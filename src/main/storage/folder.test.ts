import {
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { asChanges, rename } from '../testing/edits'
import { tempFolder } from '../testing/folders'
import { FIGHT, someSaves } from '../testing/saves'
import { Storage } from './storage'

// Windows lets no one move, replace or delete a locked file or the folders above it.
describe.skipIf(process.platform === 'win32')('a data folder', () => {
  async function onAStick() {
    const top = tempFolder()
    const [stick, away] = [join(top, 'stick'), join(top, 'away')]
    return { stick, away, saves: await someSaves(join(stick, 'data')) }
  }

  it('that vanishes is not made anew, and takes the saves once it is back', async () => {
    const { stick, away, saves } = await onAStick()
    const batch = { base: 0, changes: asChanges(rename('Bridge')) }
    renameSync(stick, away)
    await expect(saves.storage.change(FIGHT, batch)).rejects.toThrow('is not there')
    await expect(saves.storage.listFights()).rejects.toThrow('is not there')
    await expect(Storage.open(saves.folder)).rejects.toThrow('already running')
    expect(existsSync(stick)).toBe(false)

    renameSync(away, stick)
    await saves.storage.change(FIGHT, batch)
    await saves.reopen()
    expect([await saves.name(), await saves.questions()]).toEqual(['Bridge', []])
  })

  it('that leaves an empty one behind is not taken to be there', async () => {
    const { stick, away, saves } = await onAStick()
    await saves.play(rename('Bridge'))
    renameSync(stick, away)
    mkdirSync(saves.folder, { recursive: true })
    await expect(saves.play(rename('Lost'))).rejects.toThrow('is not there')
    await saves.storage.close()
    expect(readdirSync(saves.folder)).toEqual([])
  })

  it('that comes back as other files, as a stick does, is locked and used again', async () => {
    const { stick, away, saves } = await onAStick()
    renameSync(stick, away)
    cpSync(away, stick, { recursive: true })
    await saves.play(rename('Bridge'))
    expect(await saves.questions()).toEqual([])
    renameSync(stick, `${stick}-2`)
    await expect(Storage.open(join(`${stick}-2`, 'data'))).rejects.toThrow('already running')
  })

  it.each([
    ['replaced', (lock: string) => (rmSync(lock), writeFileSync(lock, ''))],
    ['deleted', rmSync],
  ])('whose lock is %s still lets no second server in', async (_, harm) => {
    const saves = await someSaves()
    harm(join(saves.folder, 'lock'))
    await expect(Storage.open(saves.folder)).rejects.toThrow('already running')
    await saves.play(rename('Bridge'))
    expect(await saves.name()).toBe('Bridge')
  })
})
