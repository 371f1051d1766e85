import { Storage } from '../storage/storage'
import { createApi } from './app'
import { HostEvents } from './events'
import { createSite, type Pages } from './site'

/** What a host serves. It holds the data folder's lock until its storage is closed. */
export async function openBackend(folder: string, pages: Pages, events = new HostEvents()) {
  const storage = await Storage.open(folder)
  return { storage, events, site: createSite(createApi(storage, events), pages) }
}
