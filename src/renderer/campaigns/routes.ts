import type { RouteRecordRaw } from 'vue-router'

const children = import.meta.glob<RouteRecordRaw[]>('../*/campaign-routes.ts', {
  eager: true,
  import: 'campaignRoutes',
})

export const routes: RouteRecordRaw[] = [
  { path: '/', component: () => import('./FirstScreen.vue') },
  {
    path: '/campaign/:campaign',
    name: 'campaign',
    component: () => import('./CampaignLayout.vue'),
    children: Object.values(children).flat(),
    beforeEnter: async (to) => (await import('./enter')).enter(to),
  },
]
