import type { Builders, EntryList } from '@core/definition/builders'
import type { ShelfId } from '@core/library/entries'
import type { RouteRecordRaw } from 'vue-router'
import { SHELF_TITLES } from './titles'

const isUsed = (shelf: string, { shelves, tableUses }: Builders) =>
  shelf === 'tables' ? tableUses.length > 0 : shelves[shelf as EntryList] !== undefined

export const libraryRoutes: RouteRecordRaw[] = [
  ...Object.entries(SHELF_TITLES).map(([shelf, label]) => ({
    path: `${shelf}/:entry?`,
    component: () => import('./ShelfScreen.vue'),
    props: { shelf },
    beforeEnter: async () => (await import('./prepare')).prepareShelf(shelf as ShelfId),
    meta: {
      title: label,
      nav: {
        labelIn: (builders: Builders) => (isUsed(shelf, builders) ? label : undefined),
        section: 'library',
      },
    },
  })),
  {
    path: 'talents',
    component: () => import('./SettingsScreen.vue'),
    meta: {
      title: 'Talents',
      nav: { labelIn: ({ settings }: Builders) => settings?.title, section: 'library' },
    },
  },
]
