import { randomUUID } from 'node:crypto'
import type { Catalog } from './catalog'
import type { Documents } from './documents'
import { explained, errorMessage } from './errors'
import { namesIn, readStamp } from './files'
import { documentRef, refKey, KINDS, type Layout, type Ref } from './layout'
import type { Listed, Listing } from './listing'
import type { Notices } from './notices'
import { whatOfTheMissing, whetherToWait, whichVersion, type Missing } from './questions'
import { isNews, Rivals, unreadableCopy, type Rival } from './rivals'

/** All that the folder holds of one document. */
interface Sighting {
  ref: Ref
  file?: Listed
  copies: Listed[]
  isBinned: boolean
  /** Differs whenever any of its files has changed. */
  mark: string
}

/** What a survey asks of storage. */
interface Host {
  /** Runs a task in its turn among the saves. */
  run<T>(task: () => Promise<T>): Promise<T>
  create(ref: Ref, state: object): Promise<void>
}

const MISSING = 'missing files'

/** Looks over the data folder for what others have done to it, tells pages, and asks the GM. */
export class Survey {
  private readonly rivals: Rivals
  private last?: Map<string, Sighting>
  private readonly reviewed = new Map<string, Sighting>()
  private readonly missing = new Map<string, Missing>()

  constructor(
    private readonly layout: Layout,
    private readonly listing: Listing,
    private readonly documents: Documents,
    private readonly catalog: Catalog,
    private readonly notices: Notices,
    private readonly host: Host,
  ) {
    this.rivals = new Rivals(documents, notices)
  }

  /**
   * The looking is done beside the saves, and only what needs a closer look waits its turn.
   * `patiently` leaves for the next time whatever is still changing, as a sync brings file by file.
   */
  async take(patiently: boolean) {
    const [before, now] = [this.last, await this.sightings()]
    this.last = now
    for (const [key, sighting] of now) {
      const reviewed = this.reviewed.get(key)
      if (reviewed?.mark === sighting.mark) continue
      if (patiently && before?.get(key)?.mark !== sighting.mark) continue
      const { ref, file, isBinned } = sighting
      const isReplaced =
        reviewed?.file?.stamp !== file?.stamp && !this.documents.holds(ref, file?.stamp)
      if (before && (isReplaced || isBinned !== (reviewed?.isBinned ?? false)))
        this.documents.announce(ref)
      try {
        if (await this.needsReview(sighting)) await this.host.run(() => this.review(ref))
      } catch (error) {
        this.notices.post(errorMessage(explained(error, this.layout.root)), 'error')
      }
      this.reviewed.set(key, sighting)
    }
  }

  /** Has every document looked at again, as the folder was away or has been swapped. */
  startOver() {
    for (const [key, sighting] of this.reviewed) this.reviewed.set(key, { ...sighting, mark: '' })
  }

  /** Brings the questions about one document up to date. It must run in its turn. */
  async review(ref: Ref) {
    const { documents, rivals } = this
    const current = await documents.load(ref)
    const files = await this.listing.files(ref.kind)
    const copies = files
      .filter((file) => file.isCopy && file.ref && refKey(file.ref) === refKey(ref))
      .map(({ path }) => path)
    const found = await rivals.find(ref, current, copies)
    const thenReview = (action: () => Promise<unknown>) => () =>
      action().then(() => this.review(ref))
    const stopWaiting = thenReview(() => this.stopWaiting(ref))

    const questions = current && [
      ...found.map((rival) =>
        whichVersion(current, rival, {
          decline: thenReview(() => rivals.decline(rival)),
          accept: thenReview(() => rivals.accept(rival)),
          // A second fight would count twice.
          duplicate: ref.kind === 'campaigns' ? thenReview(() => this.duplicate(rival)) : undefined,
        }),
      ),
      ...whetherToWait(current, this.layout.parts(ref), stopWaiting),
    ]
    this.notices.ask(refKey(ref), await Promise.all(questions ?? []))

    const [latest, ...others] = found.toSorted((a, b) => b.backup.revision - a.backup.revision)
    const isMissed = !current && latest && !(await this.catalog.marked()).has(refKey(ref))
    if (isMissed) this.missing.set(refKey(ref), [latest, ...others])
    else this.missing.delete(refKey(ref))
    const all = [...this.missing.values()]
    const actions = {
      restore: () => this.bringBack(all, false),
      bin: () => this.bringBack(all, true),
    }
    this.notices.ask(MISSING, all.length > 0 ? [whatOfTheMissing(all, actions)] : [])
  }

  private async needsReview({ ref, file, copies }: Sighting): Promise<boolean> {
    if (!file || copies.length > 0 || this.missing.has(refKey(ref))) return true
    if (this.notices.isAsking(refKey(ref))) return true
    if (this.documents.isOpen(ref) && !this.documents.holds(ref, file.stamp)) return true
    if ((await this.documents.partsWhileWaiting(ref)) !== undefined) return true
    const backups = await this.documents.backups.all(ref)
    return backups.some((backup) => isNews(file.version?.lineage ?? [], backup))
  }

  private async sightings(): Promise<Map<string, Sighting>> {
    const all = new Map<string, Sighting>()
    const marked = await this.catalog.marked()
    const sighting = (ref: Ref) => {
      const key = refKey(ref)
      if (!all.has(key)) all.set(key, { ref, copies: [], isBinned: marked.has(key), mark: '' })
      return all.get(key) as Sighting
    }
    for (const kind of KINDS) {
      for (const file of await this.listing.files(kind)) {
        if (!file.ref) this.notices.post(unreadableCopy(file.path))
        else if (file.isCopy) sighting(file.ref).copies.push(file)
        else sighting(file.ref).file = file
      }
      for (const id of await namesIn(this.layout.allBackups(kind))) {
        if (documentRef.validate({ kind, id })) sighting({ kind, id })
      }
    }
    this.listing.refs.forEach(sighting)
    for (const one of all.values()) {
      const stamps = [one.file, ...one.copies].map((file) => file?.stamp)
      const backups = this.layout.backups(one.ref)
      // Not every file system stamps a folder when a file in it changes.
      const inside = [await readStamp(backups), await namesIn(backups)]
      const parts = await this.documents.partsWhileWaiting(one.ref)
      one.mark = JSON.stringify([stamps, inside, parts, one.isBinned])
    }
    return all
  }

  private async duplicate(rival: Rival) {
    const { doc, summary } = rival.version
    const state = { ...doc.state, name: `${summary.name} (other version)` }
    await this.host.create({ kind: 'campaigns', id: randomUUID() }, state)
    await this.rivals.decline(rival)
  }

  private async bringBack(all: readonly Missing[], toBin: boolean) {
    for (const [rival] of all) {
      // Its file may have come back while the question was showing.
      if (!(await this.documents.load(rival.ref))) {
        if (toBin) await this.catalog.moveToBin(rival.ref)
        await this.rivals.accept(rival)
      }
      await this.review(rival.ref)
    }
  }

  private async stopWaiting(ref: Ref) {
    await this.documents.backUp(ref, 'conflict')
    const current = await this.documents.load(ref)
    if (!current) return
    const doc = { ...current.doc, revision: current.doc.revision + 1 }
    await this.documents.save(ref, { ...current, doc, after: current.lineage, awaited: {} })
  }
}
