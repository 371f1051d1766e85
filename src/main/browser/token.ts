import { randomBytes } from 'node:crypto'
import { chmod, readFile, stat } from 'node:fs/promises'
import { join } from 'node:path'
import { explained, errorMessage } from '../storage/errors'
import { ifPresent, replaceFile } from '../storage/files'
import type { Notices } from '../storage/notices'

const OWNER_ONLY = 0o600

/** A token of 48 digits has been in a cookie, where other servers could see it, and is replaced. */
const SOUND_TOKEN = /^[0-9a-f]{64}$/

/**
 * The data folder's secret. It outlives the process, so that an open page survives a restart.
 * It is read only at the start, so a sync service that replaces the file locks no open page out.
 */
export async function loadToken(folder: string, notices: Notices): Promise<string> {
  const path = join(folder, 'token')
  const fresh = randomBytes(32).toString('hex')
  try {
    const kept = (await ifPresent(readFile(path, 'utf8')))?.trim()
    if (kept && SOUND_TOKEN.test(kept)) {
      // Copying a data folder often loosens its permissions. Some file systems have none to set.
      if ((await stat(path)).mode & 0o077) await chmod(path, OWNER_ONLY).catch(() => undefined)
      return kept
    }
    await replaceFile(path, fresh, { mode: OWNER_ONLY })
  } catch (error) {
    notices.post(
      'This address works only until Rangefinder stops, because its token could not be kept. ' +
        errorMessage(explained(error, folder)),
    )
  }
  return fresh
}
