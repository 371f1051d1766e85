import { access, readFile } from 'node:fs/promises'
import { join } from 'node:path'
import PQueue from 'p-queue'
import { z } from 'zod'
import { digest } from '../storage/digest'
import { errorCode, explained, errorMessage } from '../storage/errors'
import { ifPresent, replaceFile } from '../storage/files'
import type { Notices } from '../storage/notices'

/** The page knows what each key means. Those that it does not know are kept for a newer version. */
export const settingsSchema: z.ZodType<Settings, Settings> = z.record(z.string(), z.json())
export type Settings = Record<string, unknown>

/** Hundreds of times what every setting needs. They all travel in each page's HTML. */
export const MAX_SETTINGS_BYTES = 2 ** 20

/** `settings.json`. A sync service or an editor may change it at any time, so each call reads it. */
export class SettingsFile {
  private readonly path: string
  private readonly queue = new PQueue({ concurrency: 1 })
  /** What stands in while the file cannot be read. */
  private lastGood: Settings = {}

  constructor(
    private readonly folder: string,
    private readonly notices: Notices,
  ) {
    this.path = join(folder, 'settings.json')
  }

  /** It never fails, since no page could open if it did. */
  read(): Promise<Settings> {
    return this.queue.add(async () => {
      try {
        if (await this.load()) {
          this.notices.post(
            `${this.path} is not valid JSON with a name for each setting, so it is not in use. ` +
              'Mend it, or change a setting to start a new file.',
          )
        }
      } catch (error) {
        this.report('Settings cannot be read.', error)
      }
      return this.lastGood
    })
  }

  /** Changes these keys alone, and gives all the settings once they are on disk. */
  change(changes: Settings): Promise<Settings> {
    return this.queue.add(async () => {
      try {
        const damaged = await this.load()
        if (damaged) await this.keep(damaged)
        const settings = { ...this.lastGood, ...changes }
        await replaceFile(this.path, `${JSON.stringify(settings, null, 2)}\n`)
        return (this.lastGood = settings)
      } catch (error) {
        this.report('A setting will be saved as soon as it can be.', error)
        throw explained(error, this.folder)
      }
    })
  }

  /** A data folder that is away is reported by the saves, for just as long as it is away. */
  private report(what: string, error: unknown) {
    if (errorCode(error) === 'ENOENT') return
    this.notices.post(`${what} ${errorMessage(explained(error, this.folder))}`)
  }

  /** Brings `lastGood` up to date. If the file is damaged, it gives the file's bytes instead. */
  private async load(): Promise<Buffer | undefined> {
    const bytes = await ifPresent(readFile(this.path))
    // Deleting the file resets the settings, but pulling out the stick that holds it must not.
    // The stick's mount point may stay behind, so the folder is known by its lock.
    if (!bytes) await access(join(this.folder, 'lock'))
    const settings = bytes ? parse(bytes) : {}
    if (!settings) return bytes
    this.lastGood = settings
    return undefined
  }

  private async keep(damaged: Buffer) {
    // Named by its content, so that a write that is tried again leaves one copy.
    const mark = digest(damaged).slice(0, 8)
    const copy = join(this.folder, 'damaged', `settings-${mark}.json`)
    await replaceFile(copy, damaged, { within: this.folder })
    this.notices.post(`The settings file could not be read, and is kept as ${copy}.`)
  }
}

function parse(bytes: Buffer): Settings | undefined {
  if (bytes.length > MAX_SETTINGS_BYTES) return undefined
  try {
    // The decoder drops the byte order mark that some Windows editors add.
    return settingsSchema.parse(JSON.parse(new TextDecoder().decode(bytes)))
  } catch {
    return undefined
  }
}
