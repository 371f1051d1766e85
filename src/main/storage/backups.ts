import { readFile, rm } from 'node:fs/promises'
import { join } from 'node:path'
import { promisify } from 'node:util'
import zlib from 'node:zlib'
import PQueue from 'p-queue'
import { StorageError } from './errors'
import { ifPresent, namesIn, readStart, removeDurably, sweep, writeDurably } from './files'
import { parseHeader } from './format'
import type { Layout, Ref } from './layout'
import type { Summary } from './summary'

const REASONS = ['automatic', 'before-restore', 'before-migration', 'conflict'] as const
const EXTENSION = '.json.gz'
const FILE_NAME = new RegExp(`^(\\d+)-r(\\d+)-(${REASONS.join('|')})\\.json\\.gz$`)

/** For each reason, so that a long evening's automatic backups never push out the others. */
export const KEEP_NEWEST = 10
/** Besides those, the last automatic backup of this many days of use. */
export const KEEP_DAYS = 14

export interface Backup {
  id: string
  /** Milliseconds since 1970. */
  takenAt: number
  revision: number
  reason: (typeof REASONS)[number]
}

export interface ListedBackup extends Backup {
  /** Null if the backup cannot be read. */
  summary: Summary | null
}

const gzip = promisify(zlib.gzip)
const gunzip = promisify(zlib.gunzip)

/** Of a document's backups, newest first, those that are no longer needed. */
export function expired(backups: readonly Backup[]): Backup[] {
  const counts = new Map<string, number>()
  const days = new Set<string>()
  return backups.filter(({ reason, takenAt }) => {
    const count = (counts.get(reason) ?? 0) + 1
    counts.set(reason, count)
    const day = new Date(takenAt).toDateString()
    const lastOfDay = reason === 'automatic' && days.size < KEEP_DAYS && !days.has(day)
    if (lastOfDay) days.add(day)
    return count > KEEP_NEWEST && !lastOfDay
  })
}

/** Compressed copies of whole files. They have their own queue, so that no save waits for one. */
export class Backups {
  private readonly queue = new PQueue({ concurrency: 1 })

  constructor(private readonly layout: Layout) {}

  /** An automatic backup is skipped if the newest backup already holds that revision. */
  take(ref: Ref, reason: Backup['reason'], revision: number, bytes: () => Buffer): Promise<Backup> {
    return this.queue.add(async () => {
      const older = await this.onDisk(ref)
      const [newest] = older
      if (reason === 'automatic' && newest?.reason === reason && newest.revision === revision) {
        return newest
      }
      // The order of backups must hold even if the clock is set back.
      const takenAt = Math.max(Date.now(), (newest?.takenAt ?? 0) + 1)
      const backup = { id: `${takenAt}-r${revision}-${reason}`, takenAt, revision, reason }
      await writeDurably(this.path(ref, backup.id), await gzip(bytes(), { level: 1 }))
      await Promise.allSettled(expired([backup, ...older]).map(({ id }) => rm(this.path(ref, id))))
      await sweep(this.layout.backups(ref))
      return backup
    })
  }

  /** Newest first. */
  list(ref: Ref): Promise<ListedBackup[]> {
    return this.queue.add(async () => {
      const backups = await this.onDisk(ref)
      return Promise.all(
        backups.map(async (backup) => ({ ...backup, summary: await this.summary(ref, backup.id) })),
      )
    })
  }

  async read(ref: Ref, id: string): Promise<Buffer> {
    const packed = await ifPresent(readFile(this.path(ref, id)))
    if (!packed) throw new StorageError('missing', 'That backup is no longer there.')
    return gunzip(packed).catch(() => {
      throw new StorageError('damaged', 'It cannot be unpacked')
    })
  }

  removeAll(ref: Ref): Promise<void> {
    return this.queue.add(() => removeDurably(this.layout.backups(ref)))
  }

  idle(): Promise<void> {
    return this.queue.onIdle()
  }

  private async onDisk(ref: Ref): Promise<Backup[]> {
    const backups = (await namesIn(this.layout.backups(ref))).flatMap((name) => {
      const [, takenAt, revision, why] = FILE_NAME.exec(name) ?? []
      const reason = REASONS.find((known) => known === why)
      const id = name.slice(0, -EXTENSION.length)
      return reason ? [{ id, takenAt: Number(takenAt), revision: Number(revision), reason }] : []
    })
    return backups.sort((a, b) => b.takenAt - a.takenAt)
  }

  private async summary(ref: Ref, id: string): Promise<Summary | null> {
    try {
      const packed = await readStart(this.path(ref, id))
      const start = await gunzip(packed, { finishFlush: zlib.constants.Z_SYNC_FLUSH })
      return parseHeader(start)?.summary ?? null
    } catch {
      return null
    }
  }

  private path(ref: Ref, id: string) {
    return join(this.layout.backups(ref), id + EXTENSION)
  }
}
