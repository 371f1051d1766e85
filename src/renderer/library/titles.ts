import type { ShelfId } from '@core/library/entries'

export const SHELF_TITLES: Record<ShelfId, string> = {
  party: 'Party',
  roster: 'Roster',
  armory: 'Armory',
  garage: 'Garage',
  tables: 'Tables',
}
