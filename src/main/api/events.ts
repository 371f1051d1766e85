import type { DocumentChange } from '../storage/documents'
import type { StorageNotice } from '../storage/notices'

export type MenuCommand =
  'undo' | 'redo' | 'palette' | 'keys' | 'home' | 'print' | 'import' | 'export'

export type HostEvent =
  | { type: 'menu'; command: MenuCommand }
  /** A file that was opened with the app. */
  | { type: 'file'; name: string; text: string }
  /** All that storage has to tell or ask now. */
  | { type: 'notices'; notices: StorageNotice[] }
  | ({ type: 'changed' } & DocumentChange)
  /** The stream has opened, and anything may have changed while it was not. */
  | { type: 'connected' }

/** Carries events from the host to the pages that listen. */
export class HostEvents {
  private readonly listeners = new Set<(event: HostEvent) => void>()
  private readonly unheard: HostEvent[] = []

  /** A file that starts the app arrives before any page does, so it waits for one. */
  send(event: HostEvent) {
    if (this.listeners.size === 0 && event.type === 'file') this.unheard.push(event)
    for (const listener of this.listeners) listener(event)
  }

  listen(listener: (event: HostEvent) => void): () => void {
    this.listeners.add(listener)
    for (const event of this.unheard.splice(0)) listener(event)
    return () => this.listeners.delete(listener)
  }
}
