import type { Builders } from '@core/definition/builders'
import type { Campaign } from '@core/campaign/schema'
import { systemById } from '@core/systems/registry'
import type { RouteRecordRaw } from 'vue-router'
import { openDocument } from '../api/saved-document'
import { campaignRoutes } from './campaign-routes'

/** A screen's place in a campaign's side bar. */
export interface NavLink {
  label?: string
  /** In place of `label`: its label in this rule system, or nothing where the system has no use for it. */
  labelIn?(builders: Builders): string | undefined
  /** A space sets each section apart. */
  section: string
  /** The start of another path that belongs to it. */
  also?: string
}

declare module 'vue-router' {
  interface RouteMeta {
    nav?: NavLink
    /** For the window's title, where the screen has no `nav.label`. */
    title?: string
  }
}

/** Asks for what `enter` will need, while the screens' own code is still on its way. */
async function fetchAhead(id: string) {
  const { doc } = await openDocument<Campaign>('campaigns', id)
  const system = systemById(doc.value.state.system)
  void Promise.allSettled([system.catalog(), system.builders()])
}

export const routes: RouteRecordRaw[] = [
  { path: '/', component: () => import('./home/FirstScreen.vue') },
  { path: '/import', component: () => import('../exchange/ImportScreen.vue') },
  {
    path: '/campaign/:campaign',
    name: 'campaign',
    component: () => import('./layout/CampaignLayout.vue'),
    children: campaignRoutes,
    async beforeEnter({ params }) {
      const id = String(params.campaign)
      const [{ enter }] = await Promise.all([import('./enter'), fetchAhead(id)])
      await enter(id)
    },
  },
]
