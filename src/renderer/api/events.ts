import type { DocumentChange, HostEvent } from '@main/api/contract'
import { eventsAddress } from './request'

export type { HostEvent, MenuCommand } from '@main/api/contract'

type Handler = (event: HostEvent) => void

const CHANNEL = 'rangefinder-host-events'
const RETRY_MS = 2000
const handlers = new Map<Handler, readonly HostEvent['type'][]>()
const unhandledFiles: HostEvent[] = []

/** Hears menu commands and opened files, or the types given. Gives the function that stops it. */
export function onHostEvent(
  handler: Handler,
  types: readonly HostEvent['type'][] = ['menu', 'file'],
): () => void {
  handlers.set(handler, types)
  if (types.includes('file')) unhandledFiles.splice(0).forEach((event) => handler(event))
  return () => handlers.delete(handler)
}

/**
 * Hears that a campaign or fight was saved, restored, binned or replaced, in any tab or by another
 * program. Without a change, any of them may have been.
 */
export function onDocumentsChanged(handler: (change?: DocumentChange) => unknown): () => void {
  return onHostEvent(
    (event) => handler(event.type === 'changed' ? event : undefined),
    ['changed', 'connected'],
  )
}

function deliver(event: HostEvent) {
  const wanted = [...handlers].filter(([, types]) => types.includes(event.type))
  if (wanted.length === 0 && event.type === 'file') unhandledFiles.push(event)
  for (const [handler] of wanted) handler(event)
}

/**
 * A browser allows six connections to one host, so six tabs with a stream each would block every
 * save. One tab holds a lock and the only stream, and the next takes over when it closes.
 * What storage says is passed on to the others. Commands and files must act once, and stay in that tab:
 * on the desktop, where they come from, it is the GM's window, since one that it opens never asks.
 */
export function connectToHost(): void {
  const otherTabs = new BroadcastChannel(CHANNEL)
  otherTabs.onmessage = ({ data }: MessageEvent<HostEvent>) => deliver(data)
  // What was saved between this page's loading and now went unheard.
  deliver({ type: 'connected' })
  if (window.opener) return
  function listen() {
    const stream = new EventSource(eventsAddress())
    stream.onmessage = ({ data }: MessageEvent<string>) => {
      const event = JSON.parse(data) as HostEvent
      if (event.type !== 'menu' && event.type !== 'file') otherTabs.postMessage(event)
      deliver(event)
    }
    // A browser tries again by itself unless it was turned away, as for a token that has changed.
    stream.onerror = () => stream.readyState === stream.CLOSED && setTimeout(listen, RETRY_MS)
  }
  void navigator.locks.request(CHANNEL, () => new Promise<never>(listen))
}
