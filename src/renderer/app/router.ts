import { DEFAULT_SYSTEM } from '@core/systems/registry'
import {
  createRouter,
  createWebHashHistory,
  type RouteParamsGeneric,
  type RouteRecordRaw,
} from 'vue-router'
import { loadStart } from '../api/client'

declare module 'vue-router' {
  interface RouteMeta {
    /** Loads what a screen shows, before it is shown and whenever its parameters change. */
    load?(params: RouteParamsGeneric): Promise<unknown>
  }
}

const features = import.meta.glob<RouteRecordRaw[]>('../*/routes.ts', {
  eager: true,
  import: 'routes',
})

export const router = createRouter({
  history: createWebHashHistory(),
  routes: [...Object.values(features).flat(), { path: '/:unknown(.*)+', redirect: '/' }],
})

// Opening the app while a fight is running lands in that fight.
const stopLanding = router.beforeEach(async (to) => {
  stopLanding()
  if (to.path !== '/') return true
  // The main system is the likeliest to be wanted, so it loads while storage answers.
  const [{ running }] = await Promise.all([loadStart(), DEFAULT_SYSTEM.tracker()])
  return running === null || `/fight/${running}`
})

router.beforeEach(async ({ meta, params }) => {
  await meta.load?.(params)
})

router.afterEach(({ meta, params }, _from, failure) => {
  if (failure) return
  const { label } = (meta.nav ?? {}) as { label?: string }
  const screen = params.fight ? 'Fight' : params.encounter ? 'Prep' : label
  document.title = screen ? `${screen} · Rangefinder` : 'Rangefinder'
})
