import type { RouteRecordRaw } from 'vue-router'
import { SHELF_TITLES } from './titles'

export const campaignRoutes: RouteRecordRaw[] = [
  ...Object.entries(SHELF_TITLES).map(([shelf, label], index) => ({
    path: `${shelf}/:entry?`,
    component: () => import('./ShelfScreen.vue'),
    props: { shelf },
    meta: { nav: { label, order: 20 + index, to: shelf } },
  })),
  {
    path: 'talents',
    component: () => import('./SettingsScreen.vue'),
    meta: { nav: { label: 'Talents', order: 30 } },
  },
]
