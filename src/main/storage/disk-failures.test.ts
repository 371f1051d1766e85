import { spawnSync } from 'node:child_process'
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterEach, describe, expect, it, vi } from 'vitest'
import { asChanges, rename, renames, UNTIL_FIRST_PAGE } from '../testing/edits'
import { tempFolder } from '../testing/folders'
import { FIGHT, someSaves } from '../testing/saves'

const disk = vi.hoisted(() => ({ code: '', under: '' }))

vi.mock('node:fs/promises', async (original) => {
  const real = await original<typeof import('node:fs/promises')>()
  const open = async (path: string, flags: string, mode?: number) => {
    if (!disk.code || flags === 'r' || !path.includes(disk.under))
      return real.open(path, flags, mode)
    throw Object.assign(new Error(disk.code), { code: disk.code, syscall: 'open' })
  }
  return { ...real, open }
})

vi.mock('node:buffer', async (original) => ({
  ...(await original<typeof import('node:buffer')>()),
  constants: { MAX_STRING_LENGTH: 1_000_000 },
}))

afterEach(() => void Object.assign(disk, { code: '', under: '' }))

it('writes no file that is too long to read again', async () => {
  const saves = await someSaves()
  await expect(saves.play(rename('x'.repeat(1_000_000)))).rejects.toThrow('too large to open')
  await saves.reopen()
  expect([await saves.name(), saves.notices()]).toEqual(['Ambush', []])
})

describe('a disk that refuses', () => {
  it.each([
    ['ENOSPC', 'is full'],
    ['EROFS', 'is read-only'],
    ['EIO', 'cannot be used: EIO'],
  ])('is explained (%s), and the same batch goes through later', async (code, message) => {
    const saves = await someSaves()
    const batch = { base: 0, changes: asChanges(rename('Bridge')) }
    disk.code = code
    await expect(saves.storage.change(FIGHT, batch)).rejects.toThrow(message)
    expect(await saves.name()).toBe('Ambush')
    disk.code = ''
    await saves.storage.change(FIGHT, batch)
    await saves.reopen()
    expect(await saves.name()).toBe('Bridge')
  })

  it('a page of log keeps the document from counting it', async () => {
    const saves = await someSaves()
    Object.assign(disk, { code: 'ENOSPC', under: join(saves.folder, 'logs') })
    await expect(saves.play(...renames('Line', UNTIL_FIRST_PAGE))).rejects.toThrow('is full')
    await saves.reopen()
    expect((await saves.doc()).revision).toBe(0)
  })

  it('at the start still lets everything be read', async () => {
    const saves = await someSaves()
    await saves.play(rename('Bridge'))
    disk.code = 'ENOSPC'
    await saves.reopen()
    expect(await saves.name()).toBe('Bridge')
    await vi.waitFor(() => expect(saves.notices().join()).toMatch(/backup could not be made.*full/))
  })

  it('leaves a damaged file in place until it can be set aside', async () => {
    const saves = await someSaves()
    await saves.reopen(() => writeFileSync(saves.fightFile, '{"half'))
    disk.code = 'ENOSPC'
    await expect(saves.doc()).rejects.toThrow('is full')
    expect(readFileSync(saves.fightFile, 'utf8')).toBe('{"half')
  })

  it('the backup stops a restore', async () => {
    const saves = await someSaves()
    const first = await saves.backup('automatic')
    await saves.play(rename('Bridge'))
    Object.assign(disk, { code: 'ENOSPC', under: join(saves.folder, 'backups') })
    await expect(saves.storage.restoreBackup(FIGHT, first)).rejects.toThrow('is full')
    expect(await saves.name()).toBe('Bridge')
  })

  it.skipIf(process.platform === 'win32')('midway through a write keeps the old file', () => {
    const path = join(tempFolder({ file: 'old' }), 'file')
    const script = `
      const { replaceFile } = await import('${new URL('files.ts', import.meta.url)}')
      await replaceFile(process.argv[1], Buffer.alloc(8 << 20)).catch((e) => console.log(e.code))`
    const node = [process.execPath, '--import', 'tsx', '--input-type=module', '-e', script, path]
    const { stdout } = spawnSync('sh', ['-c', 'ulimit -f 2048 && exec "$@"', 'sh', ...node])
    expect(String(stdout).trim()).toBe('EFBIG')
    expect(readFileSync(path, 'utf8')).toBe('old')
  })
})
