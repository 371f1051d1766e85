import { applyChange } from '@core/history/doc'
import type { DocumentKind } from '@core/history/migrations'
import type { Change, Doc, Edit, LogLine } from '@core/history/schema'
import type { LogBranches } from '@main/api/contract'
import { shallowRef, type ShallowRef } from 'vue'
import { afterFrame } from '../ui/after-frame'
import { notify } from './notices'
import { ApiError, bodyOf, documentRoute, succeeded } from './request'
import { reportStatus } from './save-status'

export interface Opened {
  doc: Doc<object>
  /** Storage's own record of where the log lies. It goes back with a version that is kept. */
  branches: LogBranches
}

const FIRST_RETRY_MS = 250
const SLOWEST_RETRY_MS = 2000
const ANSWER_WITHIN_MS = 10_000

export function fetchDocument(kind: DocumentKind, id: string, init?: RequestInit): Promise<Opened> {
  return bodyOf(documentRoute.$get({ param: { kind, id } }, { init }))
}

/** A document in memory, and the outbox that brings storage up to date with it. */
export class OpenDocument {
  readonly doc: ShallowRef<Doc<object>>
  private readonly param: { kind: DocumentKind; id: string }
  private branches: LogBranches
  /** What the outbox builds on. */
  private stored: { base: number; after: string }
  private outbox: { change: Change; page?: LogLine[] }[] = []
  private sending?: Promise<void>
  private patience = ANSWER_WITHIN_MS
  private kept?: { doc: Doc<object>; backup: string }

  constructor(kind: DocumentKind, { doc, branches }: Opened) {
    this.param = { kind, id: doc.id }
    this.doc = shallowRef(doc)
    this.branches = branches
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
    return lines ?? bodyOf(documentRoute.log[':page'].$get({ param }))
  }

  /** Follows a restore. Edits that are still on their way meet a conflict, which does the same. */
  async refresh() {
    const before = this.doc.value
    const opened = await fetchDocument(this.param.kind, this.param.id)
    if (this.isSaved && this.doc.value === before) this.replace(opened)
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
  }

  private async send() {
    const changes = this.outbox.map(({ change }) => change)
    const json = { ...this.stored, changes }
    try {
      const { revision } = await bodyOf(
        documentRoute.changes.$post({ param: this.param, json }, { init: this.inTime() }),
      )
      this.outbox.splice(0, changes.length)
      this.stored = { base: revision, after: changes.at(-1)?.id ?? json.after }
    } catch (error) {
      if (error instanceof ApiError && error.status === 409) return this.giveWay()
      if (error instanceof ApiError && error.status === 404) return this.putBack()
      // A huge import on a slow disk must get through in the end.
      if (error instanceof ApiError && error.status === 0) this.patience += ANSWER_WITHIN_MS
      throw error
    }
    this.patience = ANSWER_WITHIN_MS
  }

  /** Storage has another version. Ours becomes a backup, with any edit made in the meantime. */
  private async giveWay() {
    await this.keep()
    const newer = await fetchDocument(this.param.kind, this.param.id, this.inTime())
    while (this.kept?.doc !== this.doc.value) await this.keep()
    this.replace(newer)
    notify(
      `This ${this.noun} was changed in another tab or restored from a backup, and now shows ` +
        'that version. What you did here is kept among its backups.',
      'warning',
    )
  }

  /** The file has gone, so this page has the only copy. */
  private async putBack() {
    const { doc, backup } = await this.keep()
    const param = { ...this.param, backup }
    await succeeded(
      documentRoute.backups[':backup'].restore.$post({ param }, { init: this.inTime() }),
    )
    const restored = await fetchDocument(this.param.kind, this.param.id, this.inTime())
    this.outbox.splice(0, doc.revision - this.stored.base)
    this.branches = restored.branches
    this.stored = { base: restored.doc.revision, after: restored.doc.lastChange }
    this.doc.value = { ...this.doc.value, revision: this.stored.base + this.outbox.length }
    notify(`This ${this.noun} was no longer on disk, and has been saved again.`, 'warning')
  }

  private async keep() {
    const doc = this.doc.value
    if (this.kept?.doc === doc) return this.kept
    const json = {
      doc: { ...doc, state: { ...doc.state } },
      branches: this.branches,
      pages: this.unsavedPages(),
    }
    const { id } = await bodyOf(
      documentRoute.backups.$post({ param: this.param, json }, { init: this.inTime() }),
    )
    return (this.kept = { doc, backup: id })
  }

  private replace({ doc, branches }: Opened) {
    this.outbox = []
    this.kept = undefined
    this.branches = branches
    this.stored = { base: doc.revision, after: doc.lastChange }
    this.doc.value = doc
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
