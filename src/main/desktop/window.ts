import { writeFileSync } from 'atomically'
import type { BrowserWindow, Rectangle } from 'electron'
import { readFileSync } from 'node:fs'
import { z } from 'zod'
import { WEB_PREFERENCES } from './confine'
import { BACKGROUND, HOME, WINDOW_OPEN, type ElectronParts } from './electron'
import { closeSafely } from './safe-close'

const placement = z.object({
  bounds: z.object({
    x: z.int(),
    y: z.int(),
    width: z.int().positive(),
    height: z.int().positive(),
  }),
  maximized: z.boolean(),
})

/** How much of a window must be on a screen for the GM to take hold of it. */
const GRIP = 100

function readPlacement(path: string) {
  try {
    return placement.parse(JSON.parse(readFileSync(path, 'utf8')))
  } catch {
    return undefined
  }
}

function withinReach(window: Rectangle, screen: Rectangle): boolean {
  return (
    window.x + window.width >= screen.x + GRIP &&
    window.x <= screen.x + screen.width - GRIP &&
    window.y >= screen.y - GRIP / 10 &&
    window.y <= screen.y + screen.height - GRIP
  )
}

/** Electron would leave a blank window, and a packaged app has no Reload in its menu. */
function watchPage({ app, dialog }: ElectronParts, window: BrowserWindow) {
  let loaded = false
  window.webContents.once('did-finish-load', () => {
    loaded = true
    console.log(WINDOW_OPEN)
  })
  window.webContents.on('render-process-gone', async (_event, { reason }) => {
    if (reason === 'clean-exit' || window.isDestroyed()) return
    if (!loaded && !app.isPackaged) {
      // The command line started us, and goes on in the browser.
      console.error(`Its page stopped while loading (${reason}).`)
      return app.exit(1)
    }
    const { response } = await dialog.showMessageBox(window, {
      type: 'error',
      message: 'The window has stopped working.',
      detail: `All that was shown as saved is safe. The reason given is “${reason}”.`,
      buttons: ['Reload', 'Quit'],
      defaultId: 0,
      cancelId: 0,
    })
    if (window.isDestroyed()) return
    if (response === 0) window.webContents.reload()
    else window.close()
  })
}

/** Opens the GM's window where it last was, unless that screen has gone. */
export function openWindow(
  electron: ElectronParts,
  placementFile: string,
  icon?: string,
): BrowserWindow {
  const last = readPlacement(placementFile)
  const reachable =
    last &&
    electron.screen.getAllDisplays().some(({ workArea }) => withinReach(last.bounds, workArea))
  const { workArea } = electron.screen.getPrimaryDisplay()
  const usual = { width: Math.min(1440, workArea.width), height: Math.min(900, workArea.height) }

  const window = new electron.BrowserWindow({
    ...(reachable ? last.bounds : usual),
    minWidth: 800,
    minHeight: 560,
    title: 'Rangefinder',
    ...(icon && { icon }),
    // Not hidden until 'ready-to-show', which may never come on Wayland.
    backgroundColor: BACKGROUND,
    webPreferences: WEB_PREFERENCES,
  })
  if (last?.maximized) window.maximize()

  const remember = () => {
    const now = { bounds: window.getNormalBounds(), maximized: window.isMaximized() }
    try {
      writeFileSync(placementFile, JSON.stringify(now))
    } catch {
      // A full disk must not keep the window from closing.
    }
  }
  window.on('close', remember)
  // Windows shuts down without closing windows.
  window.on('session-end', remember)

  closeSafely(electron, window)
  watchPage(electron, window)
  window.loadURL(HOME).catch(console.error)
  return window
}
