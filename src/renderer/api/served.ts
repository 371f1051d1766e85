import type { Settings } from '@main/api/settings'

const json = globalThis.document?.getElementById('settings')?.textContent

/** The settings in the page's HTML. The server puts them there only if it accepts the address. */
export const servedSettings = json ? (JSON.parse(json) as Settings) : undefined
