import type { ShelfId } from '@core/library/entries'
import { openShelf } from '@core/library/shelf'
import { useCampaign } from '../campaigns/store'
import { inSlices } from '../ui/in-slices'
import { listing } from './rows'

/** Works out a shelf's rows before its screen is made, so that a long one does not freeze the page. */
export async function prepareShelf(id: ShelfId): Promise<void> {
  const { builders, catalog, campaign } = useCampaign()
  const shelf = openShelf(id, builders, catalog)
  if (shelf) await inSlices(listing(shelf, campaign))
}
