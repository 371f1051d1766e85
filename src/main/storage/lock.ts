import { Refusal } from '@core/refusal'
import extensions from 'fs-native-extensions'
import { closeSync, openSync } from 'node:fs'
import { join } from 'node:path'

/**
 * Takes the data folder for this process, and gives the function that lets it go.
 * The operating system holds the lock, so it ends with the process however that ends.
 */
export function lockFolder(folder: string): () => void {
  const descriptor = openSync(join(folder, 'lock'), 'a')
  if (extensions.tryLock(descriptor)) return () => closeSync(descriptor)
  closeSync(descriptor)
  throw new Refusal(
    `Rangefinder is already running on the data folder ${folder}. ` +
      'Use that one, close it first, or choose another folder with --data-dir.',
  )
}
