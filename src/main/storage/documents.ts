import { latestVersion, type Migration } from '@core/history/migrations'
import type { LogLine } from '@core/history/schema'
import { quoted } from '@core/words'
import { Low } from 'lowdb'
import { createHash, randomUUID } from 'node:crypto'
import { readFile } from 'node:fs/promises'
import { DurableFile } from './adapter'
import { AutomaticBackups } from './automatic-backups'
import { Backups } from './backups'
import { isProblem, StorageError } from './errors'
import { readStart, removeDurably, writeDurably } from './files'
import { parse, parseHeader, serialise, type Parsed, type Stored } from './format'
import { keyOf, NOUN, type Layout, type Ref } from './layout'
import { branched, LogPages } from './log-pages'
import type { Notices } from './notices'
import type { Summary } from './summary'

/** How many documents stay in memory. An evening uses one campaign and a few fights. */
const KEEP_OPEN = 8

/** Loads and writes documents' files, and mends them on the way. It runs one call at a time. */
export class Documents {
  readonly backups: Backups
  readonly logPages: LogPages
  readonly automatic: AutomaticBackups
  private readonly open = new Map<string, Low<Parsed | null>>()
  private readonly summaries = new Map<string, Summary>()
  private lastSavedAt = 0

  constructor(
    private readonly layout: Layout,
    private readonly notices: Notices,
    private readonly migrations: readonly Migration[],
  ) {
    this.backups = new Backups(layout)
    this.logPages = new LogPages(layout)
    this.automatic = new AutomaticBackups(layout, this.backups, notices)
  }

  /** The time to put on a save. Two saves in one millisecond still have an order. */
  now(): number {
    return (this.lastSavedAt = Math.max(Date.now(), this.lastSavedAt + 1))
  }

  async load(ref: Ref): Promise<Stored | undefined> {
    const db = this.database(ref)
    if (db.data) return db.data
    try {
      await db.read()
    } catch (error) {
      if (isProblem(error, 'damaged')) return this.recover(ref)
      throw error
    }
    return this.upToDate(db)
  }

  /** The summary from the file's first line, if that is enough. Calls to it may overlap. */
  async peek(ref: Ref): Promise<Summary | undefined> {
    const known = this.summaries.get(keyOf(ref))
    if (known) return known
    const header = await readStart(this.layout.file(ref)).then(parseHeader, () => undefined)
    if (header?.formatVersion !== latestVersion(this.migrations)) return undefined
    if (keyOf(header.summary) !== keyOf(ref)) return undefined
    this.summaries.set(keyOf(ref), header.summary)
    return header.summary
  }

  /** Pages go first, so that a document never counts a page that is not there. */
  async write(stored: Stored, pages: readonly LogLine[][] = []): Promise<Stored> {
    const { doc, branches, summary } = stored
    await this.logPages.write(summary, branches, doc.logPages, pages)
    const db = this.database(summary)
    const before = db.data
    db.data = stored
    try {
      await db.write()
    } catch (error) {
      db.data = before
      throw error
    }
    this.summaries.set(keyOf(summary), summary)
    return stored
  }

  /** Puts a backup in the document's place, having backed up what it replaces. */
  async restore(ref: Ref, backupId: string): Promise<Stored> {
    const backup = await this.readBackup(ref, backupId).catch((error: unknown) => {
      if (!isProblem(error, 'damaged')) throw error
      throw new StorageError('damaged', 'That backup is damaged. Nothing has been changed.')
    })
    const current = await this.load(ref)
    if (current) {
      await this.backups.take(ref, 'before-restore', current.doc.revision, () => serialise(current))
    }
    const summary = { ...backup.summary, savedAt: this.now() }
    return this.reinstate({ ...backup, summary }, current?.doc.revision)
  }

  /** The file goes last, so that a removal that is cut short can be seen and repeated. */
  async remove(ref: Ref) {
    this.automatic.forget(ref)
    await this.backups.removeAll(ref)
    await removeDurably(this.layout.logs(ref))
    await removeDurably(this.layout.file(ref))
    this.open.delete(keyOf(ref))
    this.summaries.delete(keyOf(ref))
  }

  private database(ref: Ref) {
    const key = keyOf(ref)
    const db =
      this.open.get(key) ??
      new Low(new DurableFile(this.layout.file(ref), ref, this.migrations), null)
    this.open.delete(key)
    this.open.set(key, db)
    const [oldest] = this.open.keys()
    if (oldest && this.open.size > KEEP_OPEN) this.open.delete(oldest)
    return db
  }

  private async upToDate(db: Low<Parsed | null>): Promise<Stored | undefined> {
    if (!db.data) return undefined
    const { migrated, ...stored } = db.data
    if (migrated) {
      // Until the backup and the write are done, nothing may build on the migrated version.
      db.data = null
      const { revision, bytes, pages } = migrated
      await this.backups.take(stored.summary, 'before-migration', revision, () => bytes)
      await this.write(stored, pages)
    }
    this.summaries.set(keyOf(stored.summary), stored.summary)
    this.automatic.now(stored)
    return stored
  }

  private async readBackup(ref: Ref, id: string): Promise<Parsed> {
    return parse(ref, await this.backups.read(ref, id), this.migrations)
  }

  /** A new revision and `lastChange` make every save that builds on the old file a conflict. */
  private async reinstate({ doc, branches, summary, migrated }: Parsed, replaced = 0) {
    const pages = migrated?.pages ?? []
    const revision = Math.max(doc.revision, replaced) + 1
    const stored = {
      doc: { ...doc, revision, lastChange: `restore-${randomUUID()}` },
      branches: branched(branches, doc.logPages - pages.length),
      summary,
    }
    await this.write(stored, pages)
    this.automatic.now(stored)
    return stored
  }

  /** Copies the damaged file aside before anything replaces it, so a crash here loses nothing. */
  private async recover(ref: Ref): Promise<Stored | undefined> {
    const bytes = await readFile(this.layout.file(ref))
    const mark = createHash('sha256').update(bytes).digest('hex').slice(0, 8)
    const aside = this.layout.damaged(ref, mark)
    await writeDurably(aside, bytes)

    // A version that is waiting for its backup is newer than any on disk.
    this.automatic.flush()
    const backups = await this.backups.list(ref)
    // A version that lost a conflict is the last resort, however new it is.
    backups.sort((a, b) => Number(a.reason === 'conflict') - Number(b.reason === 'conflict'))
    for (const { id, takenAt } of backups) {
      const backup = await this.readBackup(ref, id).catch((error: unknown) => {
        if (!(error instanceof StorageError)) throw error
      })
      if (!backup) continue
      // It keeps its own time. Which of a fight and its campaign is the newer decides whether
      // results are carried over or taken back, and damage is not the GM's word on that.
      const stored = await this.reinstate(backup)
      const when = new Date(takenAt).toLocaleString()
      this.notices.post(
        `The file of the ${NOUN[ref.kind]} ${quoted(stored.summary.name)} was damaged, so its ` +
          `backup from ${when} has been restored. The damaged file is kept as ${aside}.`,
      )
      return stored
    }

    await removeDurably(this.layout.file(ref))
    this.summaries.delete(keyOf(ref))
    this.notices.post(
      `The file of a ${NOUN[ref.kind]} was damaged and has no good backup. It is kept as ${aside}.`,
      'error',
    )
    return undefined
  }
}
