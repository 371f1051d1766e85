import type { RouteRecordRaw } from 'vue-router'
import { noteDrawing, throwAsBefore } from '../app/broken-fight'
import { useFight } from './fight-store'
import TrackerScreen from './TrackerScreen.vue'

async function load(id: string) {
  throwAsBefore(id)
  await useFight().open(id)
  noteDrawing(id)
}

export const routes: RouteRecordRaw[] = [
  {
    path: '/fight/:fight',
    // Not lazy, since the app opens on it whenever a fight is running.
    component: TrackerScreen,
    meta: { title: 'Fight', load: ({ fight }) => load(String(fight)) },
  },
]
