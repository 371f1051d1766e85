import { applyChange, newDoc } from '@core/history/doc'
import type { Doc, Edit, LogLine } from '@core/history/schema'
import type { Backup, LogBranches } from '@main/api/contract'
import { refKey, type Ref } from '@main/storage/layout'
import { asChanges } from '@main/testing/edits'
import { isDeepStrictEqual } from 'node:util'
import { expect } from 'vitest'
import type { App } from '../../e2e/support/server'

/** A document with all of its older log. */
interface Version {
  doc: Doc<object>
  pages: LogLine[][]
}

interface Write {
  ref: Ref
  /** What the document is once the write has happened. */
  result: Version
  /** Left out where a page would not send the request again. */
  resend?: () => Promise<unknown>
}

/** The server went away before it answered. */
export class Unanswered extends Error {}

const asStored = <T>(value: T): T => JSON.parse(JSON.stringify(value))
const pathOf = (ref: Ref) => `/api/documents/${refKey(ref)}`

/** A restore makes up its own `lastChange`. */
const comparable = (doc: Doc<object> | undefined) =>
  doc && { ...doc, lastChange: doc.lastChange.replace(/^restore-.*/, 'restore-') }

/** Writes through the API, and keeps its own account of what has been acknowledged. */
export class Ledger {
  readonly counts = { commands: 0, pages: 0, cutShort: 0, landedAnyway: 0 }
  /** Called as each write is sent. */
  onWrite = () => {}
  private readonly saved = new Map<string, { ref: Ref; versions: Version[] }>()
  private unanswered?: Write

  constructor(private readonly app: App) {}

  get refs(): Ref[] {
    return [...this.saved.values()].map(({ ref }) => ref)
  }

  has(ref: Ref) {
    return this.saved.has(refKey(ref))
  }

  doc<State>(ref: Ref) {
    return this.latest(ref).doc as Doc<State>
  }

  async ask<T>(path: string, method = 'GET', body?: unknown): Promise<T> {
    if (method !== 'GET') this.onWrite()
    const { status, text } = await this.app
      .fetch(path, { method, body })
      .then(async (answer) => ({ status: answer.status, text: await answer.text() }))
      .catch((cause: unknown) => Promise.reject(new Unanswered(`${method} ${path}`, { cause })))
    if (status >= 300) throw new Error(`${method} ${path} was answered ${status}: ${text}`)
    return JSON.parse(text || 'null')
  }

  create(ref: Ref, state: object) {
    const resend = () => this.ask(pathOf(ref), 'PUT', { state })
    const result = { doc: newDoc(ref.id, asStored(state)), pages: [] }
    return this.write({ ref, result, resend }, resend)
  }

  async change(ref: Ref, edits: Edit[]) {
    if (edits.length === 0) return
    const before = this.latest(ref)
    const changes = asStored(asChanges(...edits))
    const result = { doc: before.doc, pages: [...before.pages] }
    for (const change of changes) {
      const { doc, page } = applyChange(result.doc, change)
      result.doc = doc
      if (page) result.pages.push(page)
    }
    const batch = { base: before.doc.revision, after: before.doc.lastChange, changes }
    const resend = () => this.ask(`${pathOf(ref)}/changes`, 'POST', batch)
    await this.write({ ref, result, resend }, resend)
    this.counts.commands += changes.length
    this.counts.pages += result.pages.length - before.pages.length
  }

  async backUp(ref: Ref): Promise<Backup> {
    const opened = await this.ask<{ doc: Doc<object>; branches: LogBranches }>(pathOf(ref))
    return this.ask(`${pathOf(ref)}/backups`, 'POST', { ...opened, pages: [] })
  }

  backups(ref: Ref) {
    return this.ask<Backup[]>(`${pathOf(ref)}/backups`)
  }

  async restore(ref: Ref, { id, revision }: Backup) {
    const old = this.saved.get(refKey(ref))?.versions.find(({ doc }) => doc.revision === revision)
    if (!old) throw new Error(`The backup ${id} holds a revision that was never saved`)
    const doc = { ...old.doc, revision: this.doc(ref).revision + 1, lastChange: 'restore-' }
    await this.write({ ref, result: { ...old, doc } }, () =>
      this.ask(`${pathOf(ref)}/backups/${id}/restore`, 'POST'),
    )
    await this.check(ref)
  }

  /**
   * After a restart. The write that was cut short must have happened whole or not at all. A page
   * that is still open sends it again, and it must then have happened exactly once.
   */
  async recover(pageSurvived: boolean) {
    const write = this.unanswered
    this.unanswered = undefined
    if (!write) return
    const answer = await this.app.fetch(pathOf(write.ref))
    const found = answer.status === 404 ? undefined : comparable((await answer.json()).doc)
    const landed = isDeepStrictEqual(found, comparable(write.result.doc))
    if (!landed) expect(found).toEqual(comparable(this.versionOf(write.ref)?.doc))
    this.counts.cutShort++
    if (landed) this.counts.landedAnyway++
    const resent = pageSurvived && write.resend
    if (resent) await resent()
    if (landed || resent) this.note(write)
    if (this.has(write.ref)) await this.check(write.ref)
  }

  /** The document and each page of its log are exactly what was acknowledged. */
  async check(ref: Ref) {
    const version = this.latest(ref)
    const { doc } = await this.ask<{ doc: Doc<object> }>(pathOf(ref))
    const [found, wanted] = [comparable(doc), comparable(version.doc)]
    // `toEqual` is slow on a long history, so it is kept for showing a difference.
    if (!isDeepStrictEqual(found, wanted)) expect(found).toEqual(wanted)
    version.doc = doc
    for (const [page, lines] of version.pages.entries()) {
      expect(await this.ask(`${pathOf(ref)}/log/${page}`)).toEqual(lines)
    }
  }

  private async write(write: Write, send: () => Promise<unknown>) {
    this.unanswered = write
    await send()
    this.unanswered = undefined
    this.note(write)
  }

  private note({ ref, result }: Write) {
    const versions = this.saved.get(refKey(ref))?.versions ?? []
    this.saved.set(refKey(ref), { ref, versions: [...versions, result] })
  }

  private versionOf(ref: Ref) {
    return this.saved.get(refKey(ref))?.versions.at(-1)
  }

  private latest(ref: Ref): Version {
    const version = this.versionOf(ref)
    if (!version) throw new Error(`${refKey(ref)} was never saved`)
    return version
  }
}
