import { Refusal } from '@core/refusal'
import { realpathSync } from 'node:fs'
import { basename, dirname, join, resolve, sep } from 'node:path'
import { parseArgs } from 'node:util'
import { dataFolder } from '../storage/layout'
import type { Launch } from './launch'

/**
 * The one name of a folder, however it is reached. The folder need not exist, and is not made:
 * a second launch must not put an empty one in place of a data folder that has vanished.
 */
export function realPath(path: string): string {
  try {
    return realpathSync.native(path)
  } catch {
    const parent = dirname(path)
    return parent === path ? path : join(realPath(parent), basename(path))
  }
}

/** The data folder that a launch asks for, or else the usual one. */
export function chooseDataFolder({ argv, startedIn, installedIn }: Launch): string {
  const options = { 'data-dir': { type: 'string' } } as const
  const chosen = parseArgs({ args: argv, options, strict: false }).values['data-dir']
  if (chosen === undefined) return dataFolder()
  if (typeof chosen !== 'string' || !chosen.trim()) {
    throw new Refusal('--data-dir needs the name of a folder.')
  }
  const folder = resolve(startedIn, chosen)
  // A shortcut starts the app in its own folder, so that is where a relative name would lead.
  if (installedIn && join(realPath(folder), sep).startsWith(join(realPath(installedIn), sep))) {
    throw new Refusal(
      `The data folder ${folder} is inside Rangefinder’s own folder, which an update deletes. ` +
        'Move it elsewhere, and give its full path to --data-dir.',
    )
  }
  return folder
}
