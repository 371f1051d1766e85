import { reactive, readonly, shallowReactive } from 'vue'

export interface SaveStatus {
  state: 'saved' | 'saving' | 'failed'
  /** Why saving fails. Empty otherwise. */
  message: string
}

const status = reactive<SaveStatus>({ state: 'saved', message: '' })

/** Over all documents. It says 'saved' only when every change is on disk. */
export const saveStatus = readonly(status)

/** The fields whose text cannot be saved until the GM mends it. The bar says so. */
export const refusedFields = shallowReactive(new Set<object>())

const unsaved = new Map<object, SaveStatus>()

export function reportStatus(document: object, state: SaveStatus['state'], message = '') {
  if (state === 'saved') unsaved.delete(document)
  else unsaved.set(document, { state, message })
  const all = [...unsaved.values()]
  const worst = all.find((each) => each.state === 'failed') ?? all[0]
  Object.assign(status, worst ?? { state: 'saved', message: '' })
}

const flushes = new Set<() => void>()
const senders = new Set<() => void>()

/** Has `flush` commit what a field holds before the page goes. Gives the function that stops it. */
export function beforeLeaving(flush: () => void): () => void {
  flushes.add(flush)
  return () => flushes.delete(flush)
}

/** Has `send` called as the page goes, once every field has committed. */
export function onLeaving(send: () => void) {
  senders.add(send)
}

export function flushFields() {
  for (const flush of [...flushes]) flush()
}

function leave() {
  flushFields()
  for (const send of senders) send()
}

// A hidden tab may be closed or discarded with no further event.
globalThis.document?.addEventListener('visibilitychange', () => document.hidden && leave())
globalThis.window?.addEventListener('pagehide', leave)
// A browser then asks before it leaves, and the desktop shell waits for the saves and closes.
globalThis.window?.addEventListener('beforeunload', (event) => {
  leave()
  if (status.state !== 'saved') event.preventDefault()
})
