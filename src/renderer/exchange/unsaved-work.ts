/** It loads with the app, since it is wanted when nothing more can be loaded. */
import { FORMAT_VERSION } from '@core/history/doc'
import type { UnsavedWork } from '@core/import/unsaved'
import { notify } from '../api/notices'
import { flushFields } from '../api/save-status'
import { unsavedDocuments } from '../api/saved-document'
import { download } from '../ui/download'

export function saveUnsavedWork(): void {
  flushFields()
  const work: UnsavedWork = {
    format: 'rangefinder',
    formatVersion: FORMAT_VERSION,
    holds: 'unsaved work',
    documents: unsavedDocuments(),
  }
  download('Unsaved work.rangefinder', JSON.stringify(work), 'application/x-rangefinder')
  notify('Once Rangefinder runs again, import that file, or drop it on any screen.')
}
