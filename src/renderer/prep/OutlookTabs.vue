<script setup lang="ts">
import { unarmedEnemies } from '@core/campaign/prep'
import { listed } from '@core/words'
import { TabsContent, TabsList, TabsRoot, TabsTrigger } from 'reka-ui'
import { computed, defineAsyncComponent } from 'vue'
import { useCampaign } from '../campaigns/store'
import { usePrep } from './use-prep'

const TABS = [
  { label: 'Forecast', panel: defineAsyncComponent(() => import('../forecast/ForecastPanel.vue')) },
  { label: 'Threats', panel: defineAsyncComponent(() => import('../odds/ThreatMatrix.vue')) },
  {
    label: 'Generator',
    panel: defineAsyncComponent(() => import('../forecast/GeneratorPanel.vue')),
  },
]

const MOST_NAMED = 4

const store = useCampaign()
const { encounter } = usePrep()
const unarmed = computed(() => {
  const names = unarmedEnemies(store.catalog, store.campaign, encounter.value)
  const more = names.length - MOST_NAMED
  return listed(more > 1 ? [...names.slice(0, MOST_NAMED), `${more} more`] : names)
})
</script>

<template>
  <TabsRoot
    as="aside"
    class="outlook flex-column gap-0"
    default-value="Forecast"
    aria-label="How it may go"
  >
    <TabsList class="tabs flex-row gap-0 no-shrink">
      <TabsTrigger v-for="{ label } in TABS" :key="label" :value="label" class="tab">{{
        label
      }}</TabsTrigger>
    </TabsList>
    <p v-if="unarmed" class="unarmed text-sm break-anywhere" role="status">
      <b class="text-warning">Unarmed: {{ unarmed }}.</b> The forecast plays them with no weapon, so
      the fight may look easier than you mean it to be.
    </p>
    <TabsContent
      v-for="{ label, panel } in TABS"
      :key="label"
      :value="label"
      class="content scroll"
    >
      <component :is="panel" :encounter="encounter" />
    </TabsContent>
  </TabsRoot>
</template>

<style scoped>
.outlook {
  border-left: 1px solid var(--line);
  background: var(--surface);
}

.tabs {
  padding: 0 var(--space-3);
  border-bottom: 1px solid var(--line);
}

.unarmed {
  margin: var(--space-3) var(--space-3) 0;
  padding-left: var(--space-3);
  border-left: 2px solid var(--warning);
}

.tab {
  padding: var(--space-3) var(--space-3) var(--space-2);
  border-bottom: 2px solid transparent;
  color: var(--text-muted);
  font-weight: 600;
}

.tab[data-state='active'] {
  border-color: var(--accent);
  color: var(--text);
}

.outlook :deep(.content[role='tabpanel']) {
  padding: var(--space-3);
}
</style>
