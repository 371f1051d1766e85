import type { Builders, Workbench } from '@core/campaign/builders'
import type { RuleSystem } from '@core/systems/system'
import { computed, shallowReactive } from 'vue'
import { report } from '../app/report'
import { useCampaign } from '../campaigns/store'

const loaded = shallowReactive(new Map<RuleSystem, Builders>())

/** The builders of the campaign's rule system, once they have loaded. */
export function useBuilders() {
  const { system } = useCampaign()
  if (!loaded.has(system))
    system.builders().then((builders) => loaded.set(system, builders), report)
  return computed(() => loaded.get(system))
}

export const newId = () => crypto.randomUUID()

export function useWorkbench() {
  const store = useCampaign()
  return computed((): Workbench => ({ campaign: store.campaign, newId }))
}
