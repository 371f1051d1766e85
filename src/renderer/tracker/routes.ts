import type { RouteRecordRaw } from 'vue-router'
import { useFight } from './fight-store'

export const routes: RouteRecordRaw[] = [
  {
    path: '/fight/:fight',
    component: () => import('./TrackerScreen.vue'),
    meta: { load: ({ fight }) => useFight().open(String(fight)) },
  },
]
