import { newDoc } from '@core/history/doc'
import { latestVersion, MIGRATIONS, type Migration } from '@core/history/migrations'
import type { LogLine } from '@core/history/schema'
import { quoted } from '@core/words'
import { access } from 'node:fs/promises'
import PQueue from 'p-queue'
import { applyBatch, type Batch } from './batch'
import { Catalog } from './catalog'
import { Documents, type DocumentChange } from './documents'
import { explained, folderIsAway, isProblem, StorageError } from './errors'
import { readStamp, removeDurably, sweep } from './files'
import type { Stored } from './format'
import { KINDS, Layout, NOUN, type Ref } from './layout'
import { includes } from './lineage'
import { Listing } from './listing'
import { FolderLock } from './lock'
import { gapsIn } from './long-lists'
import { Notices } from './notices'
import { keepPageVersion, type PageVersion } from './page-version'
import { Survey } from './survey'
import { checkState, wrongReference } from './validation'

/** How often the folder is looked over while a page is open, unless looking takes long. */
const SURVEY_EVERY_MS = 1000

/** Everything that can be done to a data folder. Calls run one at a time, in the order made. */
export class Storage {
  readonly notices = new Notices()
  private readonly queue = new PQueue({ concurrency: 1 })
  private readonly surveys = new PQueue({ concurrency: 1 })
  private readonly listing: Listing
  private readonly documents: Documents
  private readonly catalog: Catalog
  private readonly survey: Survey
  private wasAway = false
  private closing?: Promise<void>

  static async open(folder: string, migrations = MIGRATIONS): Promise<Storage> {
    try {
      const lock = new FolderLock(folder)
      const layout = new Layout(folder, () => access(lock.file))
      const storage = new Storage(layout, migrations, lock)
      await Promise.allSettled(KINDS.map((kind) => sweep(layout.folder(kind))))
      return storage
    } catch (error) {
      throw explained(error, folder)
    }
  }

  private constructor(
    private readonly layout: Layout,
    private readonly migrations: readonly Migration[],
    private readonly lock: FolderLock,
  ) {
    const { notices } = this
    this.listing = new Listing(layout, latestVersion(migrations))
    this.documents = new Documents(layout, this.listing, notices, migrations)
    this.catalog = new Catalog(layout, this.listing, this.documents, notices)
    this.survey = new Survey(layout, this.listing, this.documents, this.catalog, notices, {
      run: (task) => this.run(task),
      create: (ref, state) => this.add(ref, state, []),
    })
  }

  listCampaigns = () => this.run(() => this.catalog.campaigns())
  listFights = () => this.run(() => this.catalog.fights())
  listBin = () => this.run(() => this.catalog.bin())
  restoreFromBin = (ref: Ref) => this.run(() => this.catalog.restoreFromBin(ref))
  removeForGood = (ref: Ref) => this.run(() => this.catalog.removeForGood(ref))
  answer = (notice: string, choice: string) => this.run(() => this.notices.answer(notice, choice)())

  /**
   * Hears of every save, restore and replaced file, until the function that it gives is called.
   * It hears of no change in particular when the folder has been away, or swapped.
   */
  watch(listener: (change?: DocumentChange) => void): () => void {
    this.documents.on('changed', listener)
    let timer: NodeJS.Timeout | undefined
    const look = async () => {
      const began = performance.now()
      await this.lookOver(true)
      const pause = Math.max(SURVEY_EVERY_MS, 20 * (performance.now() - began))
      if (timer && !this.closing) timer = setTimeout(look, pause).unref()
    }
    timer = setTimeout(look, SURVEY_EVERY_MS).unref()
    return () => {
      clearTimeout(timer)
      timer = undefined
      this.documents.off('changed', listener)
    }
  }

  /** Raises a notice for whatever others have done to the folder. */
  async lookOver(patiently = false) {
    await this.surveys
      .add(async () => {
        const checkFolder = () => this.run(async () => undefined)
        await checkFolder()
        await this.survey.take(patiently).finally(checkFolder)
      })
      // A folder that is away is reported by the first save that needs it.
      .catch(() => undefined)
  }

  /** Highest revision first. */
  listBackups(ref: Ref) {
    return this.run(async () => {
      const { backups } = this.documents
      const lineage = (await this.listing.file(ref))?.version?.lineage ?? []
      const worthListing = (await backups.all(ref)).filter(
        (backup) => backup.reason !== 'latest' || !includes(lineage, backup),
      )
      return Promise.all(worthListing.map((backup) => backups.withSummary(ref, backup)))
    })
  }

  /**
   * Leaves a document that is already there as it is, so that asking twice is harmless.
   * `log` is what an imported fight brings along.
   */
  create(ref: Ref, state: object, log: LogLine[] = []): Promise<void> {
    return this.run(async () => {
      const existing = await this.documents.load(ref)
      return existing ? this.refuseIfBinned(existing) : this.add(ref, state, log)
    })
  }

  read(ref: Ref): Promise<Pick<PageVersion, 'doc' | 'branches' | 'gaps'>> {
    return this.run(async () => {
      const stored = await this.find(ref)
      await this.refuseIfBinned(stored)
      const { summary, doc, branches, awaited } = stored
      const wrong = await wrongReference(ref, doc.state)
      if (wrong) {
        const message = `The fight ${quoted(summary.name)} cannot be opened: ${wrong}. Restore one of its backups, or move it to the bin.`
        throw new StorageError('unavailable', message)
      }
      return { doc, branches, gaps: gapsIn(awaited) }
    })
  }

  /** Resolves with the new revision once it is on disk. */
  change(ref: Ref, batch: Batch): Promise<number> {
    return this.run(async () => {
      const before = await this.find(ref)
      const { doc, pages } = applyBatch(before.doc, batch)
      if (doc === before.doc) return doc.revision
      await checkState(ref, doc.state, before.doc.state)
      const binned = await this.catalog.isBinned(before.summary)
      await this.documents.save(ref, { ...before, doc, pages, after: before.lineage })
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

  /**
   * Keeps as a backup a page's version that met a newer one, and asks the GM which to use.
   * If the document's file has gone, the page's version takes its place.
   */
  keepVersion(ref: Ref, version: PageVersion) {
    return this.run(async () => {
      // A page from before an update has the old shape, and is checked when it is read.
      if (version.doc.formatVersion === latestVersion(this.migrations)) {
        await checkState(ref, version.doc.state)
      }
      const { layout, documents } = this
      const saved = await this.listing.nextSave()
      const backup = await keepPageVersion(layout, documents, ref, version, saved)
      if (!(await documents.load(ref))) {
        await documents.replace(ref, await documents.readBackup(ref, backup.id), backup)
      }
      await this.survey.review(ref)
      return backup
    })
  }

  /** Puts a backup in the document's place, having backed up what it replaces. */
  restoreBackup(ref: Ref, id: string): Promise<void> {
    return this.run(async () => {
      const { documents } = this
      await documents.load(ref)
      const backup = (await documents.backups.all(ref)).find((one) => one.id === id)
      if (!backup) throw new StorageError('missing', 'That backup is no longer there.')
      const version = await documents.readBackup(ref, id).catch((error: unknown) => {
        if (!isProblem(error, 'damaged')) throw error
        throw new StorageError('damaged', 'That backup is damaged. Nothing has been changed.')
      })
      await documents.backUp(ref, 'before-restore')
      await documents.replace(ref, version, backup)
      await this.survey.review(ref)
    })
  }

  moveToBin(ref: Ref): Promise<void> {
    return this.run(async () => {
      const file = await this.listing.file(ref)
      if (!file?.version || file.isCopy) await this.find(ref)
      await this.catalog.moveToBin(ref)
    })
  }

  /** Finishes what has been asked, takes the backups that are due, and frees the folder. */
  close(): Promise<void> {
    return (this.closing ??= this.queue.add(async () => {
      await Promise.allSettled([this.checkFolder().then(() => this.documents.automatic.flush())])
      await this.documents.backups.idle()
      this.lock.release()
    }))
  }

  private async run<T>(task: () => Promise<T>): Promise<T> {
    if (this.closing) throw new StorageError('unavailable', 'Rangefinder is shutting down.')
    try {
      return await this.queue.add(async () => {
        await this.checkFolder()
        // If the folder went while the task ran, what the task found or missed means nothing.
        return task().finally(() => this.checkFolder())
      })
    } catch (error) {
      throw explained(error, this.layout.root)
    }
  }

  /**
   * With another `lock`, the folder has been put back, synced or swapped. It is ours if it holds
   * something that we have seen in it. An empty one is the mount point of a stick that is out.
   */
  private async checkFolder() {
    if (!this.wasAway && (await this.lock.isHeld())) return
    this.wasAway = true
    this.survey.startOver()
    const { layout } = this
    const seen = this.listing.refs.flatMap((ref) => [layout.file(ref), layout.backups(ref)])
    const stamps = await Promise.all((seen.length > 0 ? seen : [layout.root]).map(readStamp))
    if (!stamps.some(Boolean)) throw folderIsAway(layout.root)
    this.lock.renew()
    this.wasAway = false
    this.documents.emit('changed')
  }

  private async add(ref: Ref, state: object, log: LogLine[]) {
    await checkState(ref, state)
    const wrong = await wrongReference(ref, state)
    if (wrong) throw new StorageError('invalid', `The fight is not valid: ${wrong}.`)
    const pages = log.length > 0 ? [log] : []
    const formatVersion = latestVersion(this.migrations)
    const doc = { ...newDoc(ref.id, state), formatVersion, logPages: pages.length }
    // An earlier document with this id may have left its mark in the bin.
    await removeDurably(this.layout.binMark(ref))
    await this.documents.save(ref, { doc, pages, branches: [], awaited: {}, after: [] })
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
}
