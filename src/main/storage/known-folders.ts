/** The data folders that this computer has used, so that one which has gone is not taken for new. */
import envPaths from 'env-paths'
import { mkdir, readFile, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { digest } from './digest'

const MOST_FOLDERS = 200

export const madeAnew = (folder: string) =>
  `The data folder ${folder} was not there, so this is a new, empty one. If your campaigns are ` +
  'on a drive that is not plugged in, or were moved, close Rangefinder and put them back first.'

/** Gives whether the folder was known already. It never fails, since the app can do without it. */
export async function noteFolder(folder: string): Promise<boolean> {
  const { cache } = envPaths('Rangefinder', { suffix: '' })
  const path = join(cache, 'known-folders')
  const known = (await readFile(path, 'utf8').catch(() => '')).split('\n')
  if (known.includes(digest(folder))) return true
  const all = [digest(folder), ...known].slice(0, MOST_FOLDERS).join('\n')
  await Promise.allSettled([mkdir(cache, { recursive: true }).then(() => writeFile(path, all))])
  return false
}
