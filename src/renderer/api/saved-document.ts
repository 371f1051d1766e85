import type { DocumentKind } from '@core/history/migrations'
import type { Doc, Edit, LogLine } from '@core/history/schema'
import type { UnsavedDocument } from '@core/import/unsaved'
import type { ShallowRef } from 'vue'
import { onDocumentsChanged } from './events'
import { fetchDocument, OpenDocument, type Opened } from './open-document'
import { onLeaving } from './save-status'

export interface SavedDocument<State> {
  /** Replaced on every commit, and when another tab, a restore or a sync changes it. */
  readonly doc: ShallowRef<Doc<State>>
  /** Applies an edit at once and saves it. `result` is the new state, if the caller has it. */
  commit(edit: Edit, result?: State): void
  /** Resolves once every edit so far is on disk, however many tries that takes. */
  saved(): Promise<void>
  logPage(page: number): Promise<LogLine[]>
}

/** Documents stay here for the life of the page, so leaving a screen never drops an outbox. */
const documents = new Map<string, OpenDocument>()

let changesHeard = 0

/** A page that cannot follow finds out when it next saves. */
const follow = (open?: OpenDocument, lastChange?: string) =>
  void open?.follow(lastChange).catch(() => undefined)

onDocumentsChanged((change) => {
  changesHeard++
  if (change) follow(documents.get(`${change.kind}/${change.id}`), change.lastChange)
  else documents.forEach((open) => follow(open))
})
onLeaving(() => documents.forEach((open) => open.sendAtOnce()))

export async function openDocument<State>(
  kind: DocumentKind,
  id: string,
): Promise<SavedDocument<State>> {
  const heardBefore = changesHeard
  const open = documents.get(`${kind}/${id}`) ?? adoptDocument(kind, await fetchDocument(kind, id))
  // It may have changed while it was on its way.
  if (changesHeard !== heardBefore) follow(open)
  // Storage has checked the state against its system's schema.
  return open as unknown as SavedDocument<State>
}

/** Takes in a document that came from storage, unless it is open already. */
export function adoptDocument(kind: DocumentKind, opened: Opened): OpenDocument {
  const key = `${kind}/${opened.doc.id}`
  const open = documents.get(key) ?? new OpenDocument(kind, opened)
  documents.set(key, open)
  return open
}

export async function refreshDocument(kind: DocumentKind, id: string) {
  await documents.get(`${kind}/${id}`)?.follow()
}

export function forgetDocument(kind: DocumentKind, id: string) {
  if (documents.get(`${kind}/${id}`)?.isSaved) documents.delete(`${kind}/${id}`)
}

/** Every document with edits that are not on disk, after the campaigns that such fights need. */
export function unsavedDocuments(): UnsavedDocument[] {
  const unsaved = [...documents.values()].filter((open) => !open.isSaved)
  const campaigns = unsaved.flatMap(
    ({ doc }) => documents.get(`campaigns/${Object(doc.value.state).campaign}`) ?? [],
  )
  return [...new Set([...campaigns, ...unsaved])].map((open) => open.handOver())
}
