import { reactive, readonly } from 'vue'

export interface SaveStatus {
  state: 'saved' | 'saving' | 'failed'
  /** Why saving fails. Empty otherwise. */
  message: string
}

const status = reactive<SaveStatus>({ state: 'saved', message: '' })

/** Over all documents. It says 'saved' only when every change is on disk. */
export const saveStatus = readonly(status)

const unsaved = new Map<object, SaveStatus>()

export function reportStatus(document: object, state: SaveStatus['state'], message = '') {
  if (state === 'saved') unsaved.delete(document)
  else unsaved.set(document, { state, message })
  const all = [...unsaved.values()]
  const worst = all.find((each) => each.state === 'failed') ?? all[0]
  Object.assign(status, worst ?? { state: 'saved', message: '' })
}

// A browser then asks before it leaves, and the desktop shell waits for the saves and closes.
globalThis.window?.addEventListener('beforeunload', (event) => {
  if (status.state !== 'saved') event.preventDefault()
})
