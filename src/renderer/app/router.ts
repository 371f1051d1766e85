import {
  createRouter,
  createWebHashHistory,
  START_LOCATION,
  type RouteLocationNormalized,
  type RouteParamsGeneric,
} from 'vue-router'
import { beginWait } from '../api/busy'
import { loadRunningFight } from '../api/client'
import { routes as campaignRoutes } from '../campaigns/routes'
import { routes as trackerRoutes } from '../tracker/routes'
import { afterFrame } from '../ui/after-frame'
import { brokenFight, frozeLastTime, noteThrow } from './broken-fight'
import { isFault, report } from './report'

declare module 'vue-router' {
  interface RouteMeta {
    /** Loads what a screen shows, before it is shown and whenever its parameters change. */
    load?(params: RouteParamsGeneric): Promise<unknown>
  }
}

export const router = createRouter({
  history: createWebHashHistory(),
  routes: [...campaignRoutes, ...trackerRoutes, { path: '/:unknown(.*)+', redirect: '/' }],
})

let wait: { to: RouteLocationNormalized; end(): void } | undefined

function endWait(to: RouteLocationNormalized) {
  // A navigation that was overtaken ends after the next has begun.
  if (wait?.to !== to) return
  wait.end()
  wait = undefined
}

router.beforeEach(async (to, from) => {
  // Choosing within a screen is quick, and must not wait for a frame.
  if (to.matched.at(-1) === from.matched.at(-1) && to.params.campaign === from.params.campaign)
    return
  wait?.end()
  wait = { to, end: beginWait() }
  if (from !== START_LOCATION) await afterFrame()
})
router.afterEach(endWait)
router.onError((_error, to) => endWait(to))

// Opening the app while a fight is running lands in that fight.
const stopLanding = router.beforeEach(async (to) => {
  stopLanding()
  if (to.path !== '/' && !to.params.fight) return true
  const running = await loadRunningFight().catch(report)
  const fight = to.params.fight ? String(to.params.fight) : running
  if (!fight) return true
  if (!(await frozeLastTime(fight))) return to.path !== '/' || `/fight/${fight}`
  brokenFight.value = { id: fight }
  return to.path === '/' || '/'
})

router.beforeEach(async ({ meta, params }) => {
  try {
    await meta.load?.(params)
  } catch (error) {
    // The tracker's stores work out what they show as soon as they are given another fight.
    if (!params.fight || !isFault(error)) throw error
    noteThrow(String(params.fight), error)
    return '/'
  }
  return true
})

router.afterEach(({ meta }, _from, failure) => {
  if (failure) return
  const screen = meta.title ?? meta.nav?.label
  document.title = screen ? `${screen} · Rangefinder` : 'Rangefinder'
})
