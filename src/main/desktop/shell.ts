import type { BrowserWindow } from 'electron'
import { join } from 'node:path'
import { z } from 'zod'
import { openBackend } from '../api/backend'
import { HostEvents } from '../api/events'
import { explained, errorMessage } from '../storage/errors'
import { confinePage, confineSession } from './confine'
import { chooseDataFolder } from './data-folder'
import { handleDownloads } from './downloads'
import { APP_ID, HOME, SCHEME, type ElectronParts } from './electron'
import type { Launch } from './launch'
import { menuTemplate, offerContextMenu } from './menu'
import { filesIn, readOpenedFile } from './opened-files'
import { makeProfile, PLACEMENT_FILE, takeOverProfile } from './profile'
import { openWindow } from './window'
import { runWithoutWindow } from './without-window'

const handedOver = z.object({ files: z.array(z.string()) })

/** Must be called before Electron is ready. It resolves once the window is up or the app quits. */
export async function startShell(electron: ElectronParts, launch: Launch): Promise<void> {
  try {
    const folder = chooseDataFolder(launch)
    await run(electron, launch, folder).catch((error: unknown) => {
      throw explained(error, folder)
    })
  } catch (error) {
    console.error(errorMessage(error))
    // Any sooner, Linux would show nothing.
    await electron.app.whenReady()
    electron.dialog.showErrorBox('Rangefinder cannot start', errorMessage(error))
    electron.app.exit(2)
  }
}

async function run(electron: ElectronParts, launch: Launch, folder: string) {
  const { app, dialog, Menu, protocol, session } = electron
  const { platform, pages } = launch

  const profile = makeProfile(launch.profiles, folder)
  app.setPath('userData', profile)
  // Chromium reorders a second launch's arguments, so that launch hands over the files themselves.
  const files = filesIn(launch.argv, launch.startedIn)
  if (!app.requestSingleInstanceLock({ files })) return app.quit()
  if (launch.sandboxLost) return runWithoutWindow(electron, folder, pages)

  const privileges = {
    standard: true,
    secure: true,
    supportFetchAPI: true,
    stream: true,
    codeCache: true,
  }
  protocol.registerSchemesAsPrivileged([{ scheme: SCHEME, privileges }])
  // The installer's shortcuts have this id, and the taskbar pairs a window with its pin by it.
  if (platform === 'win32') app.setAppUserModelId(APP_ID)

  const events = new HostEvents()
  const openFile = (path: string) =>
    readOpenedFile(path).then(
      (event) => events.send(event),
      (error: unknown) => dialog.showErrorBox('The file cannot be opened', errorMessage(error)),
    )
  let window: BrowserWindow | undefined = undefined
  const comeForward = () => {
    if (!window || window.isDestroyed()) return
    if (window.isMinimized()) window.restore()
    window.focus()
  }

  app.on('open-file', (event, path) => {
    event.preventDefault()
    void openFile(path)
    comeForward()
  })
  app.on('second-instance', (_event, _args, _folder, data) => {
    handedOver.safeParse(data).data?.files.forEach(openFile)
    comeForward()
  })
  app.on('web-contents-created', (_event, contents) => {
    confinePage(electron, contents)
    offerContextMenu(electron, contents)
  })

  const [{ storage, site }] = await Promise.all([
    openBackend(folder, pages, events),
    app.whenReady(),
  ])
  app.on('will-quit', (event) => {
    event.preventDefault()
    void storage.close().finally(() => app.exit())
  })

  // Storage has the lock now, so no older version is still writing to its profile.
  await takeOverProfile(profile, folder).catch((error: unknown) =>
    dialog.showErrorBox('Your theme and keys could not be carried over', errorMessage(error)),
  )
  confineSession(session.defaultSession)
  handleDownloads(electron)
  protocol.handle(SCHEME, (request) =>
    request.url.startsWith(HOME) ? site.fetch(request) : new Response(null, { status: 404 }),
  )

  // Windows and macOS take the icon and the version from the app's own files. Linux has to be told.
  const icon = platform === 'linux' ? join(pages.folder, 'icon.png') : undefined
  app.setAboutPanelOptions({
    applicationName: app.getName(),
    applicationVersion: app.getVersion(),
    iconPath: icon,
  })

  window = openWindow(electron, join(profile, PLACEMENT_FILE), icon)
  // The player window is of no use alone, so on macOS too the app ends with the GM's window.
  window.on('closed', () => app.quit())
  const template = menuTemplate({
    mac: platform === 'darwin',
    developing: !app.isPackaged,
    page: window.webContents,
    send: (command) => events.send({ type: 'menu', command }),
    async showDataFolder() {
      const fault = await electron.shell.openPath(folder)
      if (fault) dialog.showErrorBox('The data folder cannot be shown', `${folder}\n${fault}`)
    },
  })
  Menu.setApplicationMenu(Menu.buildFromTemplate(template))
  await Promise.all(files.map(openFile))
}
