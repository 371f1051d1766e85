<script setup lang="ts">
import type { Encounter } from '@core/campaign/schema'
import { noForecastText } from '@core/forecast/forecaster'
import { encounterSubject } from '@core/forecast/job'
import { computed } from 'vue'
import { useCampaign } from '../campaigns/store'
import UiEmpty from '../ui/UiEmpty.vue'
import ForecastView from './ForecastView.vue'

const { encounter } = defineProps<{ encounter: Encounter }>()

const store = useCampaign()
const subject = computed(() => encounterSubject(store.campaign, encounter))
</script>

<template>
  <UiEmpty v-if="!store.system.forecaster" title="No forecast">{{
    noForecastText(store.system)
  }}</UiEmpty>
  <UiEmpty v-else-if="encounter.lines.length === 0" title="No forecast yet">
    Add some enemies, or let the generator pick them. The forecast plays the fight as you type.
  </UiEmpty>
  <ForecastView v-else v-bind="subject" />
</template>
