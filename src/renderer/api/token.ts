import { servedSettings } from './served'

// Unlike a cookie, local storage belongs to one port. It serves a tab on the bare address, and it
// brings a new token to a page that has been open since before the token changed.
const STORED = 'rangefinder-token'

/** An old bookmark must not replace a good token, so only one that the server accepted counts. */
const accepted = servedSettings ? new URLSearchParams(location.search).get('token') : null
if (accepted) localStorage.setItem(STORED, accepted)

/** The browser host's token, as far as this browser knows it. The desktop window has none. */
export function currentToken(): string | null {
  return globalThis.window?.localStorage.getItem(STORED) ?? accepted
}

/** Calls back when another tab has been opened with a different token that the server accepts. */
export function onNewToken(callback: () => void): void {
  addEventListener('storage', ({ key, newValue }) => key === STORED && newValue && callback())
}
