import { Refusal } from '@core/refusal'
import { existsSync, mkdirSync } from 'node:fs'
import { cp, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { digest } from '../storage/digest'
import { errorMessage } from '../storage/errors'
import { realPath } from './data-folder'

export const PLACEMENT_FILE = 'window.json'

/** What is worth having from a profile in the data folder. The rest is caches and locks. */
const TAKEN_OVER = ['Local Storage', PLACEMENT_FILE]

/**
 * Gives the folder for Chromium's files. They stay on this machine, since caches and
 * locks must not travel with a synced folder, and Chromium makes any folder that it finds missing.
 * Electron allows one instance for each profile, and so one for each data folder.
 */
export function makeProfile(profiles: string, dataFolder: string): string {
  const profile = join(profiles, digest(realPath(dataFolder)))
  try {
    mkdirSync(profile, { recursive: true, mode: 0o700 })
  } catch (error) {
    throw new Refusal(`The window cannot keep its files in ${profiles}: ${errorMessage(error)}`)
  }
  return profile
}

/**
 * Fills a new profile from the one that version 0.1 kept in the data folder. That one stays as it
 * is: another laptop may still need it, and where letter case is ignored it may be the GM's Desktop.
 */
export async function takeOverProfile(profile: string, dataFolder: string): Promise<void> {
  const label = join(profile, 'data-folder.txt')
  if (existsSync(label)) return
  try {
    for (const name of TAKEN_OVER) {
      const old = join(dataFolder, 'desktop', name)
      if (existsSync(old)) await cp(old, join(profile, name), { recursive: true })
    }
  } finally {
    // Even after a failure, since a later try would overwrite what the page has stored by then.
    await writeFile(label, `${dataFolder}\n`)
  }
}
