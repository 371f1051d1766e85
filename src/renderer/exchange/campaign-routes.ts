import type { RouteRecordRaw } from 'vue-router'

export const campaignRoutes: RouteRecordRaw[] = [
  {
    path: 'import',
    component: () => import('./ImportPage.vue'),
    meta: { nav: { label: 'Import', order: 60 } },
  },
]
