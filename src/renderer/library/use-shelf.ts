import type { Shelf } from '@core/library/shelf'
import { inject, provide, type InjectionKey } from 'vue'
import { useBrowsing, type Browsing } from './browsing'
import { useShelfActions, type ShelfActions } from './shelf-actions'

const OPEN_SHELF: InjectionKey<{ shelf: Shelf; browsing: Browsing; actions: ShelfActions }> =
  Symbol('open shelf')

/** Gives a shelf to the list, the builder and all else inside the component that calls it. */
export function provideShelf(shelf: Shelf) {
  const browsing = useBrowsing(shelf)
  const open = { shelf, browsing, actions: useShelfActions(shelf, browsing) }
  provide(OPEN_SHELF, open)
  return open
}

export function useShelf() {
  const open = inject(OPEN_SHELF)
  if (!open) throw new Error('No shelf is open')
  return open
}
