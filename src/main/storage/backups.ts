import { readFile, rm } from 'node:fs/promises'
import { join } from 'node:path'
import { promisify } from 'node:util'
import zlib from 'node:zlib'
import PQueue from 'p-queue'
import { StorageError } from './errors'
import { ifPresent, namesIn, readStart, removeDurably, sweep } from './files'
import { parseFirstLine, parseHeader } from './format'
import type { Layout, Ref } from './layout'
import { FORMAT_1_WRITER, includes, ownVersion, type Lineage, type VersionId } from './lineage'
import { glance } from './summary'

const REASONS = ['automatic', 'before-restore', 'before-migration', 'conflict'] as const
const EXTENSION = '.json.gz'
const BACKUP_ID = new RegExp(`^(\\d+)-r(\\d+)-(?:([a-z0-9]+)-)??(${REASONS.join('|')})$`)
const LATEST_ID = /^latest-[a-z0-9]+$/

/** For each reason, so that a long evening's automatic backups never push out the others. */
export const KEEP_NEWEST = 10
/** Besides those, the last automatic backup of this many days of use. */
export const KEEP_DAYS = 14

export interface Backup extends VersionId {
  id: string
  /** Milliseconds since 1970, by a clock that may have been wrong. */
  takenAt: number
  /** 'latest' is the copy that every save leaves, until an automatic backup holds that version. */
  reason: (typeof REASONS)[number] | 'latest'
}

export type ListedBackup = Awaited<ReturnType<Backups['withSummary']>>

const gzip = (bytes: Buffer) => promisify(zlib.gzip)(bytes, { level: 1, chunkSize: 1 << 18 })
const gunzip = promisify(zlib.gunzip)

/**
 * Of the backups that a version builds on, highest revision first, those no longer needed. A day
 * ends wherever the date differs from the next backup's, so a wrong clock uses up one day at most.
 */
export function expired(backups: readonly Backup[]): Backup[] {
  const counts = new Map<string, number>()
  const days: string[] = []
  return backups.filter(({ reason, takenAt }) => {
    if (reason === 'latest') return true
    if (reason === 'conflict') return false
    const count = (counts.get(reason) ?? 0) + 1
    counts.set(reason, count)
    const day = new Date(takenAt).toDateString()
    const lastOfDay = reason === 'automatic' && days.length < KEEP_DAYS && days.at(-1) !== day
    if (lastOfDay) days.push(day)
    return count > KEEP_NEWEST && !lastOfDay
  })
}

/** Compressed copies of a document's file. They have their own queue, apart from the saves. */
export class Backups {
  private readonly queue = new PQueue({ concurrency: 1 })

  constructor(private readonly layout: Layout) {}

  /**
   * Keeps the last version of `lineage`, unless it is kept for that reason already. Only backups
   * that this version builds on are rotated out, so another laptop's work never is.
   */
  take(
    ref: Ref,
    reason: (typeof REASONS)[number],
    lineage: Lineage,
    bytes: Buffer,
    takenAt = Date.now(),
  ) {
    return this.queue.add(async (): Promise<Backup> => {
      const { writer, revision } = ownVersion(lineage)
      const older = await this.onDisk(ref)
      const same = older.find(
        (one) => one.reason === reason && one.writer === writer && one.revision === revision,
      )
      if (same) return same
      const id = `${takenAt}-r${revision}-${writer}-${reason}`
      const backup = { id, takenAt, revision, writer, reason }
      await this.layout.write(this.path(ref, id), await gzip(bytes))
      if (reason === 'conflict') return backup
      const own = [backup, ...older.filter((one) => includes(lineage, one))]
      await Promise.allSettled(expired(own).map((one) => rm(this.path(ref, one.id))))
      await sweep(this.layout.backups(ref))
      return backup
    })
  }

  /** A second copy of what was just saved, in case something replaces or damages the first. */
  async keepLatest(ref: Ref, lineage: Lineage, bytes: Buffer) {
    const path = this.path(ref, `latest-${ownVersion(lineage).writer}`)
    await this.queue.add(async () => this.layout.write(path, await gzip(bytes), { spare: true }))
  }

  /** Highest revision first. */
  all(ref: Ref): Promise<Backup[]> {
    return this.queue.add(() => this.onDisk(ref))
  }

  /** With what undo calls its last step, and a summary that is null if it cannot be read. */
  async withSummary(ref: Ref, backup: Backup) {
    const start = await this.start(ref, backup.id)
    const summary = glance.safeParse(Object(parseFirstLine(start)).summary).data ?? null
    return { ...backup, summary, lastStep: parseHeader(start)?.lastStep }
  }

  async header(ref: Ref, id: string) {
    return parseHeader(await this.start(ref, id))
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
    const ids = (await namesIn(this.layout.backups(ref)))
      .filter((name) => name.endsWith(EXTENSION))
      .map((name) => name.slice(0, -EXTENSION.length))
    const backups = await Promise.all(ids.map((id) => this.describe(ref, id)))
    return backups.flat().sort((a, b) => b.revision - a.revision || b.takenAt - a.takenAt)
  }

  private async describe(ref: Ref, id: string): Promise<Backup[]> {
    if (LATEST_ID.test(id)) {
      const header = await this.header(ref, id)
      if (!header) return []
      const takenAt = header.summary.savedAt
      return [{ id, takenAt, reason: 'latest', ...ownVersion(header.lineage) }]
    }
    const [, takenAt, revision, writer = FORMAT_1_WRITER, why] = BACKUP_ID.exec(id) ?? []
    const reason = REASONS.find((known) => known === why)
    if (!reason) return []
    return [{ id, takenAt: Number(takenAt), revision: Number(revision), writer, reason }]
  }

  /** The first few thousand bytes of a backup, or none if it cannot be read. */
  private start(ref: Ref, id: string): Promise<Buffer> {
    return readStart(this.path(ref, id), 4096)
      .then((packed) => gunzip(packed, { finishFlush: zlib.constants.Z_SYNC_FLUSH }))
      .catch(() => Buffer.alloc(0))
  }

  private path(ref: Ref, id: string) {
    return join(this.layout.backups(ref), id + EXTENSION)
  }
}
