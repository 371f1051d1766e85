import { writeFile } from 'atomically'
import { mkdir, open, readdir, rm } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { Readable } from 'node:stream'
import { errorCode } from './errors'

/** Long enough for a virus scanner to let go, short enough to report a read-only folder soon. */
const RETRY_MS = 1000

// `atomically` ends the process on this signal. A limit on file size should only fail the write.
if (process.platform !== 'win32') process.removeAllListeners('SIGXFSZ').on('SIGXFSZ', () => {})

/** Replaces a file whole or not at all, and resolves once that would survive a power cut. */
export async function writeDurably(path: string, data: Buffer | string, mode?: number) {
  await makeFolder(dirname(path))
  // Given a buffer, `atomically` makes one write call and does not look at how much was written,
  // so a disk that fills midway would put a cut-off file in place. A stream writes all or fails.
  await writeFile(path, Readable.from([data]), { timeout: RETRY_MS, mode })
  await syncFolder(dirname(path))
}

export async function makeFolder(path: string) {
  const first = await mkdir(path, { recursive: true, mode: 0o700 })
  if (first === undefined) return
  for (let made = path; made.length >= first.length; made = dirname(made)) {
    await syncFolder(dirname(made))
  }
}

export async function removeDurably(path: string) {
  await rm(path, { recursive: true, force: true, maxRetries: 3 })
  await ifPresent(syncFolder(dirname(path)))
}

async function syncFolder(path: string) {
  if (process.platform === 'win32') return // It cannot open a folder, and journals the rename.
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
    if (errorCode(error) === 'ENOENT') return undefined
    throw error
  }
}

export async function namesIn(folder: string): Promise<string[]> {
  return (await ifPresent(readdir(folder))) ?? []
}

export async function readStart(path: string, length = 4096): Promise<Buffer> {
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
