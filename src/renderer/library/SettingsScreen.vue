<script setup lang="ts">
import type { Change } from '@core/library/form'
import { computed } from 'vue'
import { useCampaign } from '../campaigns/store'
import { provideFormHost } from '../forms/editing'
import UiEmpty from '../ui/UiEmpty.vue'
import FormLayout from './FormLayout.vue'
import { useWorkbench } from './workbench'

const store = useCampaign()
const bench = useWorkbench()
const settings = computed(() => store.builders.settings)
const form = computed(() => settings.value?.form(bench.value))

provideFormHost<Change>({
  apply: (what, change) => store.edit(`${settings.value?.title}: ${what}`, change),
})
</script>

<template>
  <FormLayout v-if="settings && form" :form="form" :label="settings.title">
    <template #title
      ><h1>{{ settings.title }}</h1></template
    ><template #header>
      <p class="muted">{{ settings.about }}</p>
    </template>
  </FormLayout>
  <UiEmpty v-else title="Nothing to set">
    {{ store.system.name }} has no settings beyond its house rules.
  </UiEmpty>
</template>
