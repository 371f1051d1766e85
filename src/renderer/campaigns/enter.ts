import type { RouteLocationNormalized } from 'vue-router'
import { loadCaughtUp } from './results'
import { useCampaign } from './store'

export async function enter({ params }: RouteLocationNormalized): Promise<void> {
  useCampaign().opened = await loadCaughtUp(String(params.campaign))
}
