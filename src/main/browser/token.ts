import { randomBytes } from 'node:crypto'
import { chmod, readFile, stat } from 'node:fs/promises'
import { join } from 'node:path'
import { ifPresent, writeDurably } from '../storage/files'

const OWNER_ONLY = 0o600

/** The data folder's secret. It outlives the process, so that an open page survives a restart. */
export async function loadToken(folder: string): Promise<string> {
  const path = join(folder, 'token')
  const kept = (await ifPresent(readFile(path, 'utf8')))?.trim()
  if (kept && /^[0-9a-f]{48}$/.test(kept)) {
    // Copying a data folder often loosens its permissions. Some file systems have none to set.
    if ((await stat(path)).mode & 0o077) await chmod(path, OWNER_ONLY).catch(() => undefined)
    return kept
  }
  const token = randomBytes(24).toString('hex')
  await writeDurably(path, token, OWNER_ONLY)
  return token
}
