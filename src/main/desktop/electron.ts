import type * as Electron from 'electron'

/** The parts of Electron that the shell uses. Only entry.ts imports the real ones. */
export type ElectronParts = Pick<
  typeof Electron,
  'app' | 'BrowserWindow' | 'dialog' | 'Menu' | 'protocol' | 'screen' | 'session' | 'shell'
>

/** The same as `appId` in electron-builder.yml. */
export const APP_ID = 'app.rangefinder.desktop'

/** The pages' own background, so that no white flash lights up a dim room. */
export const BACKGROUND = '#0f1215'

export const SCHEME = 'app'
export const HOME = `${SCHEME}://rangefinder/`

/** Printed once the page has loaded. The command line takes any failure before it as a failed launch. */
export const WINDOW_OPEN = 'Rangefinder is open in its window.'
