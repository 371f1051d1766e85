import type { Pages } from '../api/site'
import type { ElectronParts } from './electron'

/** Serves the app to the GM's browser. A system dialog, which needs no sandbox, stays to end it. */
export async function runWithoutWindow(electron: ElectronParts, folder: string, pages: Pages) {
  const { app, dialog, shell } = electron
  const { serveBrowser } = await import('../browser/server')
  const [host] = await Promise.all([serveBrowser(folder, pages), app.whenReady()])
  const show = () => void shell.openExternal(host.url).catch(console.error)
  app.on('second-instance', show)
  show()
  await dialog.showMessageBox({
    type: 'info',
    title: 'Rangefinder',
    message: 'Rangefinder is running in your browser. Leave this open while you play.',
    detail:
      'This system does not let an AppImage use Chromium’s sandbox. ' +
      `The .deb package has a window of its own.\n\n${host.url}`,
    buttons: ['Quit Rangefinder'],
  })
  await host.close()
  app.exit()
}
