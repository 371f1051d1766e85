import type { Builders } from '@core/definition/builders'
import type { Campaign } from '@core/campaign/schema'
import { systemById } from '@core/systems/registry'
import type { RouteRecordRaw } from 'vue-router'
import { openDocument } from '../api/saved-document'

/** A screen's place in a campaign's side bar. */
export interface NavLink {
  label?: string
  /** In place of `label`: its label in this rule system, or nothing where the system has no use for it. */
  labelIn?(builders: Builders): string | undefined
  /** The links fall into sections: below 20, below 60, and the rest. */
  order: number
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

const children = import.meta.glob<RouteRecordRaw[]>('../*/campaign-routes.ts', {
  eager: true,
  import: 'campaignRoutes',
})

/** Asks for what `enter` will need, while the screens' own code is still on its way. */
async function fetchAhead(id: string) {
  const { doc } = await openDocument<Campaign>('campaigns', id)
  const system = systemById(doc.value.state.system)
  void Promise.allSettled([system.catalog(), system.builders()])
}

export const routes: RouteRecordRaw[] = [
  { path: '/', component: () => import('./home/FirstScreen.vue') },
  {
    path: '/campaign/:campaign',
    name: 'campaign',
    component: () => import('./layout/CampaignLayout.vue'),
    children: Object.values(children).flat(),
    async beforeEnter({ params }) {
      const id = String(params.campaign)
      const [{ enter }] = await Promise.all([import('./enter'), fetchAhead(id)])
      await enter(id)
    },
  },
]
