import { Storage } from '../storage/storage'
import { createApi, start } from './app'
import { HostEvents } from './events'
import { createSite, type Pages } from './site'

/** What a host serves. It holds the data folder's lock until its storage is closed. */
export async function openBackend(folder: string, pages: Pages, events = new HostEvents()) {
  const storage = await Storage.open(folder)
  // The running fight is read while the window opens. The page asks again, and hears of any failure.
  start(storage).catch(() => undefined)
  const opening = () => storage.systemInPlay ?? 'home'
  return { storage, events, site: createSite(createApi(storage, events), pages, opening) }
}
