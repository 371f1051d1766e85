import type { Fight } from '@core/fight/schema'
import type { RouteRecordRaw } from 'vue-router'
import { openDocument } from '../api/saved-document'
import { noteDrawing, throwAsBefore } from '../app/broken-fight'
import { useFight } from './fight-store'
import TrackerScreen from './TrackerScreen.vue'

async function load(id: string) {
  throwAsBefore(id)
  await useFight().show(await openDocument<Fight>('fights', id))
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
