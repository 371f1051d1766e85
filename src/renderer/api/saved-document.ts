import type { DocumentKind } from '@core/history/migrations'
import type { Doc, Edit, LogLine } from '@core/history/schema'
import type { ShallowRef } from 'vue'
import { fetchDocument, OpenDocument, type Opened } from './open-document'

export interface SavedDocument<State> {
  /** Replaced on every commit, and when a restore or a conflict brings in another version. */
  readonly doc: ShallowRef<Doc<State>>
  /** Applies an edit at once and saves it. `result` is the new state, if the caller has it. */
  commit(edit: Edit, result?: State): void
  /** Resolves once every edit so far is on disk, however many tries that takes. */
  saved(): Promise<void>
  logPage(page: number): Promise<LogLine[]>
}

/** Documents stay here for the life of the page, so leaving a screen never drops an outbox. */
const documents = new Map<string, OpenDocument>()

export async function openDocument<State>(
  kind: DocumentKind,
  id: string,
): Promise<SavedDocument<State>> {
  const open = documents.get(`${kind}/${id}`) ?? adoptDocument(kind, await fetchDocument(kind, id))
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
  await documents.get(`${kind}/${id}`)?.refresh()
}

export function forgetDocument(kind: DocumentKind, id: string) {
  if (documents.get(`${kind}/${id}`)?.isSaved) documents.delete(`${kind}/${id}`)
}
