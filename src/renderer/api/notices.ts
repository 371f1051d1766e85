import type { StorageNotice } from '@main/api/contract'
import { reactive } from 'vue'
import { onHostEvent } from './events'
import { api, responseJson, succeeded } from './request'

export interface Notice extends Omit<StorageNotice, 'tone'> {
  tone: 'info' | 'warning' | 'error'
}

/** What the GM has yet to dismiss, oldest first. */
export const notices = reactive<Notice[]>([])

const fromStorage = new Set<string>()

const timers = new Map<string, ReturnType<typeof setTimeout>>()

/** Enough to notice the words and to read them slowly. */
const readingTime = (text: string) => 4000 + 50 * text.length

/**
 * Gives the notice's id. Words that are already showing are not shown twice.
 * Plain news goes away by itself, while warnings and errors stay until they are dismissed.
 */
export function notify(text: string, tone: Notice['tone'] = 'info'): string {
  const showing = notices.find((notice) => notice.text === text)
  const id = showing?.id ?? crypto.randomUUID()
  if (showing) showing.tone = tone
  else notices.push({ id, text, tone })
  clearTimeout(timers.get(id))
  if (tone === 'info') timers.set(id, setTimeout(dismiss, readingTime(text), id))
  return id
}

export function dismiss(id: string) {
  clearTimeout(timers.get(id))
  timers.delete(id)
  const index = notices.findIndex((notice) => notice.id === id)
  if (index >= 0) notices.splice(index, 1)
  // If storage does not hear of it, the notice merely comes back after a reload.
  if (fromStorage.has(id)) api.notices[':id'].$delete({ param: { id } }).catch(() => undefined)
}

/** Gives storage the GM's answer to one of its questions. */
export async function answer(id: string, choice: string) {
  await succeeded(api.notices[':id'].$post({ param: { id }, json: { choice } }))
}

/** Storage's notices are those that it has now: one that it no longer has was settled elsewhere. */
function receive(all: StorageNotice[]) {
  const own = notices.filter(({ id }) => !fromStorage.has(id))
  for (const { id } of all) fromStorage.add(id)
  notices.splice(0, notices.length, ...all, ...own)
}

/** Shows what storage has to tell, now and from here on. */
export function hearStorage(): void {
  let hasHeard = false
  onHostEvent(
    (event) => {
      hasHeard = true
      if (event.type === 'notices') receive(event.notices)
    },
    ['notices'],
  )
  // The stream begins with them, but another tab may have opened it long ago.
  responseJson(api.notices.$get()).then(
    (all) => hasHeard || receive(all),
    () => undefined,
  )
}
