import { randomBytes } from 'node:crypto'
import { mkdir, open, readdir, rename, rm, stat } from 'node:fs/promises'
import { dirname, join, relative, sep } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { errorCode } from './errors'

/** Windows refuses to replace a file while a virus scanner or a sync service has it open. */
const HELD = process.platform === 'win32' ? ['EPERM', 'EACCES', 'EBUSY'] : ['EBUSY']
const RENAME_TRIES = 20
const RENAME_PAUSE_MS = 50

export interface Replacing {
  mode?: number
  /** A folder below which missing folders are made. It is never made itself. */
  within?: string
  /** Runs before a missing folder is made, and throws to make none. */
  checkWithin?(): Promise<void>
  /** For a spare copy, which need not survive a power cut and so need not wait for the disk. */
  spare?: boolean
  /** Runs at the last moment before the file is replaced, and throws to leave it alone. */
  check?(): Promise<void>
}

/**
 * Replaces a file whole or not at all, resolves once that would survive a power cut, and gives
 * the new file's stamp. Libraries for this make any missing folder, which would turn a stick that
 * was pulled out into a new, empty data folder.
 */
export async function replaceFile(path: string, data: Buffer | string, how: Replacing = {}) {
  const temporary = `${path}.tmp-${randomBytes(8).toString('hex')}`
  const create = () => open(temporary, 'wx', how.mode)
  const file = await create().catch(async (error: unknown) => {
    if (errorCode(error) !== 'ENOENT' || how.within === undefined) throw error
    await how.checkWithin?.()
    await makeFolders(how.within, dirname(path))
    return create()
  })
  try {
    try {
      await file.writeFile(data)
      if (!how.spare) await file.sync()
    } finally {
      await file.close()
    }
    // Taken before the rename, so that it cannot be the stamp of someone else's file.
    const stamp = await readStamp(temporary)
    await renameWhenFree(temporary, path, how.check)
    if (!how.spare) await syncFolder(dirname(path))
    return stamp
  } catch (error) {
    await Promise.allSettled([rm(temporary)])
    throw error
  }
}

async function renameWhenFree(from: string, to: string, check: Replacing['check']) {
  for (let tries = 1; ; tries++) {
    await check?.()
    try {
      return await rename(from, to)
    } catch (error) {
      if (tries === RENAME_TRIES || !HELD.includes(errorCode(error) ?? '')) throw error
      await sleep(RENAME_PAUSE_MS)
    }
  }
}

/** Makes each folder on the way from `root`, which must be there, down to `path`. */
export async function makeFolders(root: string, path: string) {
  let parent = root
  for (const name of relative(root, path).split(sep)) {
    await mkdir(join(parent, name), 0o700).catch((error: unknown) => {
      if (errorCode(error) !== 'EEXIST') throw error
    })
    await syncFolder(parent)
    parent = join(parent, name)
  }
}

/** Differs whenever the file has been changed or replaced. There is none if it is not there. */
export async function readStamp(path: string): Promise<string | undefined> {
  const found = await ifPresent(stat(path, { bigint: true }))
  return found && `${found.ino}:${found.size}:${found.mtimeNs}`
}

export async function removeDurably(path: string) {
  await rm(path, { recursive: true, force: true, maxRetries: 3 })
  await ifPresent(syncFolder(dirname(path)))
}

async function syncFolder(path: string) {
  if (process.platform === 'win32') return // It cannot sync a folder, and journals the rename.
  const folder = await open(path, 'r')
  try {
    await folder.sync()
  } catch (error) {
    // Some network and removable file systems cannot sync a folder.
    if (errorCode(error) !== 'EINVAL' && errorCode(error) !== 'ENOTSUP') throw error
  } finally {
    await folder.close()
  }
}

/** The result of a file operation, or nothing if the file is not there. */
export async function ifPresent<T>(operation: Promise<T>): Promise<T | undefined> {
  try {
    return await operation
  } catch (error) {
    // Windows says ENOENT where the others say ENOTDIR.
    if (errorCode(error) === 'ENOENT' || errorCode(error) === 'ENOTDIR') return undefined
    throw error
  }
}

export async function namesIn(folder: string): Promise<string[]> {
  return (await ifPresent(readdir(folder))) ?? []
}

export async function readStart(path: string, length = 8192): Promise<Buffer> {
  const file = await open(path, 'r')
  try {
    const { buffer, bytesRead } = await file.read(Buffer.alloc(length), 0, length, 0)
    return buffer.subarray(0, bytesRead)
  } finally {
    await file.close()
  }
}

/** Removes what writes that were cut short by a crash left behind. */
export async function sweep(folder: string) {
  const leftovers = (await namesIn(folder)).filter((name) => /\.tmp-[0-9a-f]{16}$/.test(name))
  await Promise.allSettled(leftovers.map((name) => rm(join(folder, name))))
}
