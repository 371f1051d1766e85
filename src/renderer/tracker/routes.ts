import type { RouteRecordRaw } from 'vue-router'
import { useFight } from './fight-store'
import TrackerScreen from './TrackerScreen.vue'

export const routes: RouteRecordRaw[] = [
  {
    path: '/fight/:fight',
    // Not lazy, since the app opens on it whenever a fight is running.
    component: TrackerScreen,
    meta: { title: 'Fight', load: ({ fight }) => useFight().open(String(fight)) },
  },
]
