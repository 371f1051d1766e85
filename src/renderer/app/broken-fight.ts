/** Keeps a fight that cannot be drawn from standing between the GM and the first screen. */
import { shallowRef } from 'vue'
import { afterFrame } from '../ui/after-frame'

export interface BrokenFight {
  id: string
  /** The error that drawing it threw. Without one, it froze the page. */
  error?: string
}

/** The fight that the GM is being asked about. */
export const brokenFight = shallowRef<BrokenFight>()

/** A fight's screen goes on filling in for a moment after its first frame. */
const FILLS_IN_MS = 500
/** How long another tab gets to finish drawing a fight before it counts as frozen. */
const PATIENCE_MS = 3000

/**
 * A fight has a note while it is first drawn, and only a page that freezes leaves one behind. It is
 * in `localStorage`, which is written without waiting for a page that may never answer again.
 */
const noteKey = (id: string) => `rangefinder-drawing-${id}`

/** What each fight has thrown in this page. */
const thrown = new Map<string, unknown>()

/** Of a run of errors, the first is the cause and the rest follow from it. */
export function noteThrow(id: string, error: unknown): void {
  if (brokenFight.value?.id === id) return
  thrown.set(id, error)
  brokenFight.value = { id, error: error instanceof Error ? error.message : String(error) }
  reportError(error)
}

/** Vue does not work out again what has thrown once, so only a fresh page can give it another try. */
export function throwAsBefore(id: string): void {
  if (thrown.has(id)) throw thrown.get(id)
}

export function noteDrawing(id: string): void {
  const done = new AbortController()
  const finish = () => {
    done.abort()
    localStorage.removeItem(noteKey(id))
  }
  localStorage.setItem(noteKey(id), 'under way')
  // A page that is reloaded or closed in that moment gets to say so, which a frozen one does not.
  addEventListener('pagehide', finish, { signal: done.signal })
  void afterFrame().then(() => setTimeout(finish, FILLS_IN_MS))
}

/** Whether the last page to open this fight never finished drawing it. */
export async function frozeLastTime(id: string): Promise<boolean> {
  const note = () => localStorage.getItem(noteKey(id))
  if (note() === 'under way') {
    const signal = AbortSignal.timeout(PATIENCE_MS)
    await new Promise<void>((resolve) => {
      signal.addEventListener('abort', () => resolve())
      addEventListener('storage', () => note() === null && resolve(), { signal })
    })
  }
  if (note() === null) return false
  localStorage.setItem(noteKey(id), 'froze')
  return true
}

/** Opens a fight in a page with nothing left over from the last try. */
export function openAfresh(id: string): void {
  localStorage.removeItem(noteKey(id))
  history.replaceState(null, '', `#/fight/${id}`)
  location.reload()
}
