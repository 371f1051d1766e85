import type * as Electron from 'electron'

/** The parts of Electron that the shell uses. Only entry.ts imports the real ones. */
export type ElectronParts = Pick<
  typeof Electron,
  'app' | 'BrowserWindow' | 'dialog' | 'Menu' | 'protocol' | 'screen' | 'session' | 'shell'
>

export const SCHEME = 'app'
export const HOME = `${SCHEME}://rangefinder/`
