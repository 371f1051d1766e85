import { Refusal } from '@core/refusal'
import envPaths from 'env-paths'
import extensions from 'fs-native-extensions'
import {
  closeSync,
  existsSync,
  fstatSync,
  mkdirSync,
  openSync,
  realpathSync,
  rmSync,
} from 'node:fs'
import { stat } from 'node:fs/promises'
import { join } from 'node:path'
import { digest } from './digest'
import { StorageError } from './errors'
import { ifPresent } from './files'

/** Gives the open file, unless another process has it locked. The lock ends when it is closed. */
function tryLock(path: string): number | undefined {
  // Windows locks a file only if it is open for reading too, which plain 'a' is not.
  const descriptor = openSync(path, 'a+')
  try {
    if (extensions.tryLock(descriptor)) return descriptor
  } catch (error) {
    closeSync(descriptor)
    throw error
  }
  closeSync(descriptor)
  return undefined
}

/**
 * Keeps a data folder to one process. The operating system holds the locks, so they end with the
 * process however that ends. One is on `lock` in the folder. A sync service can replace that file
 * and a stick can take it away, so there is another on this machine, named after the folder.
 */
export class FolderLock {
  readonly file: string
  private inside?: number
  private readonly outside = new Map<string, number>()

  /** Makes the folder if it is not there. */
  constructor(private readonly folder: string) {
    this.file = join(folder, 'lock')
    try {
      // First, so that a second launch does not make anew a folder that is away from the first.
      this.lockOutside(folder)
      // Windows refuses to make the root of a drive, even though it is there.
      if (!existsSync(folder)) mkdirSync(folder, { recursive: true, mode: 0o700 })
      this.inside = tryLock(this.file) ?? this.refuse()
      this.lockOutside(realpathSync(folder))
    } catch (error) {
      this.release()
      throw error
    }
  }

  /** Whether the folder's `lock` is still the very file that this process has locked. */
  async isHeld(): Promise<boolean> {
    const found = await ifPresent(stat(this.file, { bigint: true }))
    if (!found || this.inside === undefined) return false
    try {
      const held = fstatSync(this.inside, { bigint: true })
      return found.ino === held.ino && found.dev === held.dev
    } catch {
      return false // The disk that it was on has been pulled out.
    }
  }

  renew() {
    this.releaseInside()
    this.inside = tryLock(this.file)
    if (this.inside !== undefined) return
    throw new StorageError(
      'disk',
      `Another Rangefinder has taken the data folder ${this.folder}. Close that one.`,
    )
  }

  release() {
    this.releaseInside()
    for (const [path, descriptor] of this.outside) {
      closeSync(descriptor)
      rmSync(path, { force: true })
    }
    this.outside.clear()
  }

  private releaseInside() {
    try {
      if (this.inside !== undefined) closeSync(this.inside)
    } catch {
      // A file on a disk that has been pulled out may not close cleanly. It holds nothing.
    }
    this.inside = undefined
  }

  private lockOutside(name: string) {
    const place = envPaths('Rangefinder', { suffix: '' }).temp
    const path = join(place, `${digest(name)}.lock`)
    if (this.outside.has(path)) return
    let descriptor: number | undefined
    try {
      mkdirSync(place, { recursive: true, mode: 0o700 })
      descriptor = tryLock(path)
    } catch {
      return // Without a usable temporary folder, the lock inside has to do.
    }
    this.outside.set(path, descriptor ?? this.refuse())
  }

  private refuse(): never {
    throw new Refusal(
      `Rangefinder is already running on the data folder ${this.folder}. ` +
        'Use that one, close it first, or choose another folder with --data-dir.',
    )
  }
}
