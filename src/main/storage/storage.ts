import { newDoc } from '@core/history/doc'
import { latestVersion, MIGRATIONS, type Migration } from '@core/history/migrations'
import { doc as docSchema, logLine, type Doc, type LogLine } from '@core/history/schema'
import { quoted } from '@core/words'
import PQueue from 'p-queue'
import { z } from 'zod'
import { applyBatch, type Batch } from './batch'
import { Catalog } from './catalog'
import { Documents } from './documents'
import { explained, StorageError } from './errors'
import { makeFolder, removeDurably, sweep } from './files'
import { faultIn, serialise, type Stored } from './format'
import { KINDS, Layout, NOUN, type Ref } from './layout'
import { lockFolder } from './lock'
import { branched, logBranches, type LogBranches } from './log-pages'
import { Notices } from './notices'
import { summarise } from './summary'

/** A page's own version of a document, with the last pages of its log that were never saved. */
export const version = z
  .strictObject({
    doc: docSchema.extend({ state: z.looseObject({}) }),
    branches: logBranches,
    pages: z.array(z.array(logLine)),
  })
  .refine(({ doc, pages }) => pages.length <= doc.logPages, 'There are more pages than the log has')

export interface Version {
  doc: Doc<object>
  branches: LogBranches
  pages: LogLine[][]
}

/** Everything that can be done to a data folder. Calls run one at a time, in the order made. */
export class Storage {
  readonly notices = new Notices()
  /** The rule system of the last running fight that was read. */
  systemInPlay?: string
  private readonly queue = new PQueue({ concurrency: 1 })
  private readonly documents: Documents
  private readonly catalog: Catalog
  private closing?: Promise<void>

  static async open(folder: string, migrations = MIGRATIONS): Promise<Storage> {
    try {
      await makeFolder(folder)
      const layout = new Layout(folder)
      const storage = new Storage(layout, migrations, lockFolder(folder))
      await Promise.allSettled(KINDS.map((kind) => sweep(layout.folder(kind))))
      return storage
    } catch (error) {
      throw explained(error, folder)
    }
  }

  private constructor(
    private readonly layout: Layout,
    private readonly migrations: readonly Migration[],
    private readonly unlock: () => void,
  ) {
    this.documents = new Documents(layout, this.notices, migrations)
    this.catalog = new Catalog(layout, this.documents, this.notices)
  }

  listCampaigns = () => this.run(() => this.catalog.campaigns())
  listFights = () => this.run(() => this.catalog.fights())
  listBin = () => this.run(() => this.catalog.bin())
  listBackups = (ref: Ref) => this.run(() => this.documents.backups.list(ref))
  restoreFromBin = (ref: Ref) => this.run(() => this.catalog.restoreFromBin(ref))
  removeForGood = (ref: Ref) => this.run(() => this.catalog.removeForGood(ref))

  /**
   * Leaves a document that is already there as it is, so that asking twice is harmless.
   * `log` is what an imported fight brings along.
   */
  create(ref: Ref, state: object, log: LogLine[] = []): Promise<void> {
    return this.run(async () => {
      const existing = await this.documents.load(ref)
      if (existing) return this.refuseIfBinned(existing)
      const pages = log.length > 0 ? [log] : []
      const formatVersion = latestVersion(this.migrations)
      const doc = { ...newDoc(ref.id, state), formatVersion, logPages: pages.length }
      // An earlier document with this id may have left its log, or its mark in the bin.
      const stored = await this.checked(ref, doc, branched([], 0))
      await removeDurably(this.layout.binMark(ref))
      await this.documents.write(stored, pages)
      this.documents.automatic.now(stored)
    })
  }

  read(ref: Ref): Promise<Omit<Stored, 'summary'>> {
    return this.run(async () => {
      const stored = await this.find(ref)
      await this.refuseIfBinned(stored)
      const { summary } = stored
      if (summary.kind === 'fights' && summary.ended === null) this.systemInPlay = summary.system
      return { doc: stored.doc, branches: stored.branches }
    })
  }

  /** Resolves with the new revision once it is on disk. */
  change(ref: Ref, batch: Batch): Promise<number> {
    return this.run(async () => {
      const before = await this.find(ref)
      const { doc, pages } = applyBatch(before.doc, batch)
      if (doc === before.doc) return doc.revision
      const stored = await this.checked(ref, doc, before.branches, before.doc.state)
      const binned = await this.catalog.isBinned(stored.summary)
      await this.documents.write(stored, pages)
      this.documents.automatic.soon(stored)
      if (binned) {
        const name = quoted(before.summary.name)
        this.notices.post(
          `${name} is in the bin. Changes are saved there: restore it to keep them.`,
        )
      }
      return doc.revision
    })
  }

  readLogPage(ref: Ref, page: number) {
    return this.run(async () => {
      const { doc, branches } = await this.find(ref)
      if (page >= doc.logPages) throw new StorageError('missing', `The log has no page ${page}.`)
      return this.documents.logPages.read(ref, branches, page)
    })
  }

  /** Keeps a version that lost a conflict as a backup. */
  keepVersion(ref: Ref, { doc, branches, pages }: Version) {
    return this.run(async () => {
      const own = branched(branches, doc.logPages - pages.length)
      const current = doc.formatVersion === latestVersion(this.migrations)
      // A page from before an update has the old shape, and is checked when it is restored.
      const stored = current
        ? await this.checked(ref, doc, own)
        : { doc, branches: own, summary: summarise(ref, doc.state, Date.now()) }
      await this.documents.logPages.write(ref, own, doc.logPages, pages)
      return this.documents.backups.take(ref, 'conflict', doc.revision, () => serialise(stored))
    })
  }

  restoreBackup(ref: Ref, backupId: string): Promise<void> {
    return this.run(async () => void (await this.documents.restore(ref, backupId)))
  }

  moveToBin(ref: Ref): Promise<void> {
    return this.run(async () => {
      if (!(await this.documents.peek(ref))) await this.find(ref)
      await this.catalog.moveToBin(ref)
    })
  }

  /** Finishes what has been asked, takes the backups that are due, and frees the folder. */
  close(): Promise<void> {
    return (this.closing ??= this.queue.add(async () => {
      this.documents.automatic.flush()
      await this.documents.backups.idle()
      this.unlock()
    }))
  }

  private async run<T>(task: () => Promise<T>): Promise<T> {
    if (this.closing) throw new StorageError('unavailable', 'Rangefinder is shutting down.')
    try {
      return await this.queue.add(task)
    } catch (error) {
      throw explained(error, this.layout.root)
    }
  }

  private async find(ref: Ref): Promise<Stored> {
    const stored = await this.documents.load(ref)
    if (!stored) throw new StorageError('missing', `That ${NOUN[ref.kind]} is no longer there.`)
    return stored
  }

  private async refuseIfBinned({ summary }: Stored) {
    if (!(await this.catalog.isBinned(summary))) return
    throw new StorageError(
      'unavailable',
      `${quoted(summary.name)} is in the bin. Restore it first.`,
    )
  }

  /** Only the state needs checking: each step was checked when it arrived. */
  private async checked(
    ref: Ref,
    doc: Doc<object>,
    branches: LogBranches,
    before?: object,
  ): Promise<Stored> {
    const fault = await faultIn(ref, doc.state, before)
    if (fault) {
      throw new StorageError('invalid', `The ${NOUN[ref.kind]} is not valid (${fault}).`)
    }
    return { doc, branches, summary: summarise(ref, doc.state, this.documents.now()) }
  }
}
