import { extname } from 'node:path'
import type { ElectronParts } from './electron'

/** An export is a download, whose dialog Electron would title with its `blob:` address. */
export function handleDownloads({ session, dialog }: ElectronParts) {
  session.defaultSession.on('will-download', (_event, item) => {
    const name = item.getFilename()
    const extension = extname(name).slice(1)
    item.setSaveDialogOptions({
      title: `Save ${name}`,
      // With a filter, Windows puts the extension back on a name that was typed without it.
      filters: extension ? [{ name: `.${extension} files`, extensions: [extension] }] : [],
    })
    // A browser shows a download that failed. Electron shows nothing.
    item.once('done', (_done, state) => {
      if (state !== 'interrupted') return
      const advice = 'The disk may be full or read-only. Save it in another place.'
      dialog.showErrorBox(`${name} was not saved`, advice)
    })
  })
}
