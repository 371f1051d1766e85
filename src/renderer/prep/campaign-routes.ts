import type { RouteRecordRaw } from 'vue-router'

export const campaignRoutes: RouteRecordRaw[] = [
  {
    path: 'encounter/:encounter',
    component: () => import('./PrepScreen.vue'),
    meta: { title: 'Prep' },
  },
]
