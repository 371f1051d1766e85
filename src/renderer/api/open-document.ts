import { applyChange } from '@core/history/doc'
import type { DocumentKind } from '@core/history/migrations'
import type { Change, Doc, Edit, LogLine } from '@core/history/schema'
import type { UnsavedDocument } from '@core/import/unsaved'
import type { LogBranches } from '@main/api/contract'
import { dequal } from 'dequal/lite'
import { shallowRef, type ShallowRef } from 'vue'
import { afterFrame } from '../ui/after-frame'
import { mergeEdits } from './merge-edits'
import { notify } from './notices'
import { ApiError, responseJson, documentRoute, succeeded } from './request'
import { reportStatus } from './save-status'

export interface Opened {
  doc: Doc<object>
  /** Storage's own record of where the log lies. It goes back with a version that is kept. */
  branches: LogBranches
  /** Its record of the recaps and portraits that a sync has yet to bring. It goes back too. */
  gaps?: object
}

const FIRST_RETRY_MS = 250
const SLOWEST_RETRY_MS = 2000
const ANSWER_WITHIN_MS = 10_000

const hasStatus = (error: unknown, status: number) =>
  error instanceof ApiError && error.status === status

export function fetchDocument(kind: DocumentKind, id: string, init?: RequestInit): Promise<Opened> {
  return responseJson(documentRoute.$get({ param: { kind, id } }, { init }))
}

/** A document in memory, and the outbox that brings storage up to date with it. */
export class OpenDocument {
  readonly doc: ShallowRef<Doc<object>>
  private readonly param: { kind: DocumentKind; id: string }
  private records: Omit<Opened, 'doc'>
  /** What the outbox builds on. */
  private stored: { base: number; after: string }
  private outbox: { change: Change; page?: LogLine[] }[] = []
  private sending?: Promise<void>
  private patience = ANSWER_WITHIN_MS
  /** The last version of ours that storage has as a backup. */
  private kept?: Doc<object>
  /** Our own saves, which storage has yet to announce. */
  private readonly unannounced = new Set<string>()
  private mayBeBehind = false
  private following?: Promise<void>
  private nextTry?: ReturnType<typeof setTimeout>

  /** Saves what another page could not. It tries once, and throws if that fails. */
  static async takeOver({ kind, stored, outbox, ...opened }: UnsavedDocument) {
    const open = new OpenDocument(kind, opened)
    open.stored = stored
    open.outbox = [...outbox]
    if (open.isSaved) await open.reconcile()
    while (!open.isSaved) await open.send()
  }

  constructor(kind: DocumentKind, { doc, ...records }: Opened) {
    this.param = { kind, id: doc.id }
    this.doc = shallowRef(doc)
    this.records = records
    this.stored = { base: doc.revision, after: doc.lastChange }
  }

  get isSaved() {
    return this.outbox.length === 0
  }

  commit = (edit: Edit, result?: object) => {
    const change = { id: crypto.randomUUID(), edit }
    const { doc, page } = applyChange(this.doc.value, change, result)
    this.outbox.push({ change, page })
    this.sending ??= this.drain()
    this.doc.value = doc
  }

  saved = async () => this.sending

  logPage = async (page: number): Promise<LogLine[]> => {
    const unsaved = this.unsavedPages()
    const lines = unsaved[page - (this.doc.value.logPages - unsaved.length)]
    const param = { ...this.param, page: String(page) }
    return lines ?? responseJson(documentRoute.log[':page'].$get({ param }))
  }

  /** All that `takeOver` needs. */
  handOver(): UnsavedDocument {
    const { records, stored, outbox } = this
    return { kind: this.param.kind, doc: this.doc.value, ...records, stored, outbox }
  }

  /**
   * Takes in whatever storage has that is newer. `lastChange` is of a save that it announced.
   * While edits are on their way this waits, since they meet the newer version themselves.
   */
  async follow(lastChange?: string) {
    if (lastChange !== undefined && this.unannounced.delete(lastChange)) return
    this.mayBeBehind = true
    this.following ??= this.catchUp().finally(() => (this.following = undefined))
    await this.following.catch((error: unknown) => {
      // Nothing announces the same change again, once the app or its folder is back.
      if (hasStatus(error, 0) || hasStatus(error, 507)) this.followLater()
      throw error
    })
  }

  /** Sends the outbox in a request that outlives the page. Sending it twice is harmless. */
  sendAtOnce() {
    if (this.isSaved) return
    // A browser refuses to keep a large request alive. The page then holds the close instead.
    this.post({ keepalive: true }).catch(() => undefined)
  }

  private followLater() {
    clearTimeout(this.nextTry)
    this.nextTry = setTimeout(() => this.follow().catch(() => undefined), SLOWEST_RETRY_MS)
  }

  private async catchUp() {
    while (this.mayBeBehind && this.isSaved) {
      this.mayBeBehind = false
      const before = this.doc.value
      const { revision, lastChange } = await responseJson(
        documentRoute.version.$get({ param: this.param }),
      )
      if (revision === this.stored.base && lastChange === this.stored.after) continue
      const newer = await fetchDocument(this.param.kind, this.param.id)
      if (this.doc.value === before) this.moveOnto(newer)
      else this.mayBeBehind = true
    }
  }

  private async drain() {
    reportStatus(this, 'saving')
    await afterFrame()
    for (let wait = FIRST_RETRY_MS; !this.isSaved;) {
      try {
        await this.send()
        wait = FIRST_RETRY_MS
        reportStatus(this, 'saving')
      } catch (error) {
        reportStatus(this, 'failed', error instanceof Error ? error.message : String(error))
        await new Promise((resolve) => setTimeout(resolve, wait))
        wait = Math.min(2 * wait, SLOWEST_RETRY_MS)
      }
    }
    this.sending = undefined
    reportStatus(this, 'saved')
    if (this.mayBeBehind) this.follow().catch(() => undefined)
  }

  private async post(init: RequestInit) {
    const changes = this.outbox.map(({ change }) => change)
    const after = changes.at(-1)?.id ?? ''
    this.unannounced.add(after)
    const json = { ...this.stored, changes }
    const { revision } = await responseJson(
      documentRoute.changes.$post({ param: this.param, json }, { init }),
    )
    return { count: changes.length, stored: { base: revision, after } }
  }

  private async send() {
    try {
      const { count, stored } = await this.post(this.inTime())
      this.outbox.splice(0, count)
      this.stored = stored
    } catch (error) {
      if (hasStatus(error, 409) || hasStatus(error, 404)) return this.reconcile()
      // A huge import on a slow disk must get through in the end.
      if (hasStatus(error, 0)) this.patience += ANSWER_WITHIN_MS
      throw error
    }
    this.patience = ANSWER_WITHIN_MS
  }

  /**
   * Storage has another version than the outbox builds on. Our edits are made again on it if they
   * do not collide with it. Otherwise our version becomes a backup, and storage asks the GM.
   */
  private async reconcile() {
    const newer = await this.fetch().catch((error: unknown) => {
      if (!hasStatus(error, 404)) throw error
    })
    if (!newer) return this.putBack()
    const [ours, theirs] = [this.doc.value.state, newer.doc.state]
    const changes = this.outbox.map(({ change }) => change)
    const landed = changes.findIndex(({ id }) => id === newer.doc.lastChange) + 1
    // An answer to one of storage's questions can raise the revision and change nothing else.
    const isSameLine = landed > 0 || newer.doc.lastChange === this.stored.after
    if (isSameLine) return this.moveOnto(newer, changes.slice(landed))
    if (dequal(ours, theirs)) return this.moveOnto(newer)
    const merged = mergeEdits(this.param.kind, changes, ours, theirs)
    if (merged) return this.moveOnto(newer, merged)
    // Edits that are made meanwhile are kept too.
    while (this.kept !== this.doc.value) await this.keep()
    this.moveOnto(newer)
  }

  /** The file has gone, so this page has the only copy, and storage puts that in its place. */
  private async putBack() {
    const [{ state }, count] = [this.doc.value, this.outbox.length]
    await this.keep()
    const restored = await this.fetch()
    // If another file came first, the next try meets it.
    if (!dequal(restored.doc.state, JSON.parse(JSON.stringify(state)))) return
    this.moveOnto(
      restored,
      this.outbox.slice(count).map(({ change }) => change),
    )
    notify(`This ${this.noun} was no longer on disk, and has been saved again.`, 'warning')
  }

  private async keep() {
    const doc = this.doc.value
    const json = {
      doc: { ...doc, state: { ...doc.state } },
      ...this.records,
      pages: this.unsavedPages(),
      after: this.kept?.lastChange ?? this.stored.after,
    }
    await succeeded(
      documentRoute.backups.$post({ param: this.param, json }, { init: this.inTime() }),
    )
    this.kept = doc
  }

  /** Shows storage's version, with `changes` made on top of it. */
  private moveOnto({ doc: base, ...records }: Opened, changes: readonly Change[] = []) {
    let doc = base
    this.outbox = changes.map((change) => {
      const changed = applyChange(doc, change)
      doc = changed.doc
      return { change, page: changed.page }
    })
    this.kept = undefined
    this.records = records
    this.stored = { base: base.revision, after: base.lastChange }
    this.doc.value = doc
  }

  private fetch() {
    return fetchDocument(this.param.kind, this.param.id, this.inTime())
  }

  private unsavedPages(): LogLine[][] {
    return this.outbox.flatMap(({ page }) => (page ? [page] : []))
  }

  private inTime(): RequestInit {
    return { signal: AbortSignal.timeout(this.patience) }
  }

  private get noun() {
    return this.param.kind === 'fights' ? 'fight' : 'campaign'
  }
}
