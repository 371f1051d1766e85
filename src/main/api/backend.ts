import { existsSync } from 'node:fs'
import { sweep } from '../storage/files'
import { madeAnew, noteFolder } from '../storage/known-folders'
import { Storage } from '../storage/storage'
import { createApi, runningFight } from './app'
import { HostEvents } from './events'
import { SettingsFile } from './settings-file'
import { createSite, type Pages } from './site'

/** What a host serves. It holds the data folder's lock until its storage is closed. */
export async function openBackend(folder: string, pages: Pages, events = new HostEvents()) {
  const isNew = !existsSync(folder)
  const storage = await Storage.open(folder)
  // Read while the window opens. The page asks again, and hears of any failure.
  runningFight(storage).catch(() => undefined)
  if ((await noteFolder(folder)) && isNew) storage.notices.post(madeAnew(folder))
  // A crash may have cut short a write of the settings, the token or the port.
  await sweep(folder).catch(() => undefined)
  const api = createApi(storage, events)
  const settings = new SettingsFile(folder, storage.notices)
  return { storage, events, site: createSite(api, settings, pages) }
}
