import type { Workbench } from '@core/definition/builders'
import { computed } from 'vue'
import { useCampaign } from '../campaigns/store'

export const newId = () => crypto.randomUUID()

export function useWorkbench() {
  const store = useCampaign()
  return computed((): Workbench => ({ campaign: store.campaign, newId }))
}
