import type { BrowserWindow } from 'electron'
import type { ElectronParts } from './electron'

const RETRY_MS = 100
const TRIES = 30

/**
 * The page holds a close, through `beforeunload`, while anything is unsaved. Electron shows
 * nothing for that and just stays open. So we try again until the saves are answered, and ask the
 * GM only if they are not.
 */
export function closeSafely({ dialog }: ElectronParts, window: BrowserWindow) {
  let closing = false
  let tries = 0

  window.on('close', () => (closing = true))
  window.webContents.on('will-prevent-unload', (event) => {
    const wasClosing = closing
    closing = false
    if (wasClosing && ++tries < TRIES) {
      setTimeout(() => window.isDestroyed() || window.close(), RETRY_MS)
      return
    }
    tries = 0
    const choice = dialog.showMessageBoxSync(window, {
      type: 'warning',
      message: 'Your latest changes are not saved yet.',
      detail:
        'If you leave now, they are lost. Keep the window open, and Rangefinder goes on trying. ' +
        'To take them with you, choose “Save my work to a file” in the window before you leave.',
      buttons: ['Keep open', 'Leave without saving'],
      defaultId: 0,
      cancelId: 0,
    })
    // Here, preventing the default overrules the page.
    if (choice === 1) event.preventDefault()
  })
}
