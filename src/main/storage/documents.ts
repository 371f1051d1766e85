import type { Migration } from '@core/history/migrations'
import type { LogLine } from '@core/history/schema'
import { quoted } from '@core/words'
import { Low } from 'lowdb'
import { randomUUID } from 'node:crypto'
import { EventEmitter } from 'node:events'
import { DurableFile } from './adapter'
import { AutomaticBackups } from './automatic-backups'
import { Backups } from './backups'
import { digest } from './digest'
import { isProblem, unlessUnreadable } from './errors'
import { namesIn, removeDurably } from './files'
import { serialise, type Parsed, type Stored } from './format'
import { refKey, NOUN, type Layout, type Ref } from './layout'
import { extended, includes, newWriter, ownVersion, trimmed, type VersionId } from './lineage'
import type { Listing } from './listing'
import { branched, LogPages } from './log-pages'
import { countAbsent } from './long-lists'
import type { Notices } from './notices'
import { Parts } from './parts'
import { summarise, type Saved } from './summary'
import { when } from './when'

/** How many documents stay in memory. An evening uses one campaign and a few fights. */
const KEEP_OPEN = 8

/** A document has been saved, restored, binned or replaced. */
export interface DocumentChange extends Ref {
  /** Of a save, by which the page that made it knows its own. */
  lastChange?: string
}

interface Open {
  db: Low<Stored | null>
  file: DurableFile
  /** Of the saves made since the file was read. */
  writer?: string
  /** How many parts there were when it was read without some. */
  partsSeen?: number
}

/** The version that follows the one in use. */
export interface Next extends Pick<Stored, 'doc' | 'branches' | 'awaited'> {
  /** Every version that it builds on. */
  after: readonly VersionId[]
  /** The last pages of its log, which are not on disk yet. */
  pages?: readonly LogLine[][]
  /** Left out, it is saved now, after everything else in the folder. */
  saved?: Saved
}

/** Loads and writes documents' files, and mends them on the way. It runs one call at a time. */
export class Documents extends EventEmitter<{ changed: [DocumentChange?] }> {
  readonly backups: Backups
  readonly logPages: LogPages
  readonly automatic: AutomaticBackups
  private readonly open = new Map<string, Open>()

  constructor(
    private readonly layout: Layout,
    private readonly listing: Listing,
    private readonly notices: Notices,
    private readonly migrations: readonly Migration[],
  ) {
    super()
    this.backups = new Backups(layout)
    this.logPages = new LogPages(layout)
    this.automatic = new AutomaticBackups(layout, this.backups, notices)
  }

  /** The version that the file holds now, whoever put it there. Call it before any write. */
  async load(ref: Ref): Promise<Stored | undefined> {
    const known = this.open.get(refKey(ref))
    if (known?.db.data) {
      if (await this.isUnchanged(ref, known)) return this.keepOpen(ref, known).db.data ?? undefined
      await this.backUpReplaced(known.db.data)
    }
    const stored = await this.read(ref)
    if (known?.db.data) this.announce(ref)
    return stored
  }

  isOpen(ref: Ref): boolean {
    return Boolean(this.open.get(refKey(ref))?.db.data)
  }

  /** Whether it is in memory as the file with this stamp holds it. */
  holds(ref: Ref, stamp: string | undefined): boolean {
    return this.isOpen(ref) && this.opened(ref).file.stamp === stamp
  }

  /** For a document that is open without some of its parts, how many parts the folder has. */
  async partsWhileWaiting(ref: Ref): Promise<number | undefined> {
    const isWaiting = this.open.get(refKey(ref))?.partsSeen !== undefined
    return isWaiting ? this.countParts(ref) : undefined
  }

  /** Saves a change to the version in use, or a new document. */
  async save(ref: Ref, next: Next): Promise<Stored> {
    const open = this.opened(ref)
    const before = open.db.data?.doc.lastChange
    const isFirst = open.writer === undefined
    const writer = open.writer ?? newWriter()
    const { doc, awaited, pages = [] } = next
    const lineage = extended(next.after, { writer, revision: doc.revision })
    const saved = next.saved ?? (await this.listing.nextSave())
    const from = doc.logPages - pages.length
    const stored = {
      doc,
      awaited,
      branches: pages.length > 0 ? branched(next.branches, from, writer) : next.branches,
      lineage: isFirst ? trimmed(lineage, await this.backups.all(ref)) : lineage,
      summary: summarise(ref, doc.state, saved, countAbsent(awaited.recaps) > 0),
    }
    await this.write(open, stored, pages)
    open.writer = writer
    if (countAbsent(...Object.values(awaited)) === 0) open.partsSeen = undefined
    else open.partsSeen ??= -1
    // An answer to a question makes no change, and must not pass for the page's own last save.
    this.announce(ref, doc.lastChange === before ? undefined : doc.lastChange)
    await this.automatic[next.after.length > 0 ? 'soon' : 'now'](this.snapshot(ref))
    return stored
  }

  /** Backs up the version in use, if there is one. */
  async backUp(ref: Ref, reason: 'before-restore' | 'conflict') {
    if (!(await this.load(ref))) return
    const { lineage, bytes } = this.snapshot(ref)
    await this.backups.take(ref, reason, lineage, bytes)
  }

  /**
   * Puts another version in use, as one that builds on both. A new revision and `lastChange` make
   * every save that was meant for the replaced version a conflict.
   */
  async replace(ref: Ref, other: Parsed, as: VersionId, saved?: Saved): Promise<Stored> {
    const current = await this.load(ref)
    const revision = Math.max(other.doc.revision, current?.doc.revision ?? 0) + 1
    // Its next pages of log may have numbers that this writer has used.
    this.opened(ref).writer = undefined
    const stored = await this.save(ref, {
      ...other,
      doc: { ...other.doc, revision, lastChange: `restore-${randomUUID()}` },
      after: [...(current?.lineage ?? []), ...other.lineage, as],
      pages: other.migrated?.pages,
      saved,
    })
    await this.automatic.now(this.snapshot(ref))
    return stored
  }

  /** Counts versions that hold nothing new as built on. The next save records it. */
  absorb(ref: Ref, versions: readonly VersionId[]) {
    const stored = this.opened(ref).db.data
    if (stored)
      stored.lineage = extended([...stored.lineage, ...versions], ownVersion(stored.lineage))
  }

  /** Reads another version of a document, from a backup or a copy. */
  parse(ref: Ref, bytes: Buffer): Promise<Parsed> {
    return this.opened(ref).file.parse(bytes)
  }

  async readBackup(ref: Ref, id: string): Promise<Parsed> {
    return this.parse(ref, await this.backups.read(ref, id))
  }

  /** The file goes last, so that a removal that is cut short can be seen and repeated. */
  async remove(ref: Ref) {
    this.automatic.forget(ref)
    this.open.delete(refKey(ref))
    await this.backups.removeAll(ref)
    await removeDurably(this.layout.logs(ref))
    await removeDurably(this.layout.parts(ref))
    await removeDurably(this.layout.file(ref))
    this.listing.forget(ref)
  }

  announce({ kind, id }: Ref, lastChange?: string) {
    this.emit('changed', { kind, id, lastChange })
  }

  private opened(ref: Ref): Open {
    const open = this.open.get(refKey(ref))
    if (open) return open
    const file = new DurableFile(this.layout, ref, this.migrations)
    return this.keepOpen(ref, { file, db: new Low<Stored | null>(file, null) })
  }

  private keepOpen(ref: Ref, open: Open): Open {
    this.open.delete(refKey(ref))
    this.open.set(refKey(ref), open)
    const [oldest] = this.open.keys()
    if (oldest && this.open.size > KEEP_OPEN) this.open.delete(oldest)
    return open
  }

  private snapshot(ref: Ref) {
    const { db, file } = this.opened(ref)
    return { ref, lineage: db.data?.lineage ?? [], bytes: file.bytes }
  }

  private async countParts(ref: Ref) {
    const folders = [this.layout.parts(ref), this.layout.spareParts(ref)]
    const names = (await Promise.all(folders.map(namesIn))).flat()
    return names.filter((name) => name.endsWith('.gz')).length
  }

  private async isUnchanged(ref: Ref, { file, partsSeen }: Open) {
    return (await file.isUnchanged()) && (await this.partsWhileWaiting(ref)) === partsSeen
  }

  /** Whatever replaced the file may have taken the backups along, and left only this in memory. */
  private async backUpReplaced(stored: Stored) {
    const { summary: ref, lineage } = stored
    if (includes(await this.backups.all(ref), ownVersion(lineage))) return
    const bytes = await serialise(stored, new Parts(this.layout, ref))
    await this.backups.take(ref, 'automatic', lineage, bytes)
  }

  private async read(ref: Ref): Promise<Stored | undefined> {
    this.open.delete(refKey(ref))
    if ((await this.listing.file(ref))?.isCopy) return undefined
    const open = this.opened(ref)
    const partsSeen = await this.countParts(ref)
    try {
      await open.db.read()
    } catch (error) {
      if (!isProblem(error, 'damaged')) throw error
      await this.recover(ref, open)
    }
    if (!open.db.data) return undefined

    const { migrated, bytes, ...stored } = open.db.data as Parsed
    // Until the backup and the write are done, nothing may build on a migrated version.
    open.db.data = migrated ? null : stored
    if (migrated) {
      await this.backups.take(ref, 'before-migration', migrated.from, bytes)
      await this.write(open, stored, migrated.pages)
    }
    if (countAbsent(...Object.values(stored.awaited)) > 0) open.partsSeen = partsSeen
    this.listing.remember(stored, open.file.stamp ?? '')
    void this.automatic.now(this.snapshot(ref))
    return stored
  }

  /** Pages go first, so that a document never counts a page that is not there. */
  private async write({ db, file }: Open, stored: Stored, pages: readonly LogLine[][]) {
    await this.logPages.write(stored.summary, stored.branches, stored.doc.logPages, pages)
    const before = db.data
    db.data = stored
    try {
      await db.write()
    } catch (error) {
      db.data = before
      throw error
    }
    this.listing.remember(stored, file.stamp ?? '')
  }

  /**
   * Puts the last good version back exactly as it was, so that open pages go on and no fight looks
   * newly ended. The damaged file is copied aside first, so a crash here loses nothing.
   */
  private async recover(ref: Ref, { db, file }: Open) {
    const aside = this.layout.damaged(ref, digest(file.bytes).slice(0, 8))
    await this.layout.write(aside, file.bytes)

    const backups = await this.backups.all(ref)
    // A version that lost a conflict is the last resort, however new it is.
    backups.sort((a, b) => Number(a.reason === 'conflict') - Number(b.reason === 'conflict'))
    for (const { id, takenAt } of backups) {
      const backup = await this.readBackup(ref, id).catch(unlessUnreadable)
      if (!backup) continue
      await file.put(backup.bytes)
      db.data = backup
      this.notices.post(
        `The file of the ${NOUN[ref.kind]} ${quoted(backup.summary.name)} was damaged, so its ` +
          `backup from ${when(takenAt)} has been restored. The damaged file is kept as ${aside}.`,
      )
      return
    }

    await removeDurably(this.layout.file(ref))
    file.stamp = undefined
    this.notices.post(
      `The file of a ${NOUN[ref.kind]} was damaged and has no good backup. It is kept as ${aside}.`,
      'error',
    )
  }
}
