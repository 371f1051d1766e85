import type { Session, WebContents, WebPreferences } from 'electron'
import { BACKGROUND, HOME, type ElectronParts } from './electron'

export const WEB_PREFERENCES: WebPreferences = {
  sandbox: true,
  contextIsolation: true,
  nodeIntegration: false,
  spellcheck: false,
  // Saves and the player window must keep up while another window is in front.
  backgroundThrottling: false,
}

const PERMISSIONS = new Set(['clipboard-sanitized-write', 'fullscreen', 'screen-wake-lock'])

export function confineSession(session: Session) {
  session.setSpellCheckerEnabled(false)
  // Even when it is off, the spellchecker downloads a dictionary for each language that it has.
  session.setSpellCheckerLanguages([])
  session.setPermissionCheckHandler((_contents, permission) => PERMISSIONS.has(permission))
  session.setPermissionRequestHandler((_contents, permission, answer) =>
    answer(PERMISSIONS.has(permission)),
  )
}

/** A window shows our own pages only. A web link in the GM's notes goes to their browser. */
export function confinePage({ shell }: ElectronParts, contents: WebContents) {
  const sendAway = (url: string) => {
    if (/^https?:\/\//.test(url)) shell.openExternal(url).catch(console.error)
  }
  contents.on('will-navigate', (event) => {
    if (event.url.startsWith(HOME)) return
    event.preventDefault()
    sendAway(event.url)
  })
  contents.setWindowOpenHandler(({ url }) => {
    if (url.startsWith(HOME)) {
      const options = {
        autoHideMenuBar: true,
        backgroundColor: BACKGROUND,
        webPreferences: WEB_PREFERENCES,
      }
      return { action: 'allow', overrideBrowserWindowOptions: options }
    }
    sendAway(url)
    return { action: 'deny' }
  })
}
