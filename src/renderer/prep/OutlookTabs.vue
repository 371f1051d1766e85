<script setup lang="ts">
import { TabsContent, TabsList, TabsRoot, TabsTrigger } from 'reka-ui'
import { defineAsyncComponent } from 'vue'
import { usePrep } from './use-prep'

const TABS = [
  { label: 'Forecast', panel: defineAsyncComponent(() => import('../forecast/ForecastPanel.vue')) },
  { label: 'Threats', panel: defineAsyncComponent(() => import('../odds/ThreatMatrix.vue')) },
  {
    label: 'Generator',
    panel: defineAsyncComponent(() => import('../forecast/GeneratorPanel.vue')),
  },
]

const { encounter } = usePrep()
</script>

<template>
  <TabsRoot as="aside" class="outlook" default-value="Forecast" aria-label="How it may go">
    <TabsList class="tabs">
      <TabsTrigger v-for="{ label } in TABS" :key="label" :value="label" class="tab">{{
        label
      }}</TabsTrigger>
    </TabsList>
    <TabsContent v-for="{ label, panel } in TABS" :key="label" :value="label" class="content">
      <component :is="panel" :encounter="encounter" />
    </TabsContent>
  </TabsRoot>
</template>

<style scoped>
.outlook {
  display: flex;
  flex-direction: column;
  min-height: 0;
  border-left: 1px solid var(--line);
  background: var(--surface);
}

.tabs {
  display: flex;
  flex: none;
  padding: 0 var(--space-3);
  border-bottom: 1px solid var(--line);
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
  position: relative;
  padding: var(--space-3);
  overflow: auto;
}
</style>
