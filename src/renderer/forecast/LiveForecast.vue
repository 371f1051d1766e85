<script setup lang="ts">
/** The forecast from a running fight. It plays on copies, and writes nothing that players could see. */
import type { Fight } from '@core/fight/schema'
import { noForecastText } from '@core/forecast/forecaster'
import { fightSubject } from '@core/forecast/job'
import { systemById } from '@core/systems/registry'
import { computed } from 'vue'
import UiEmpty from '../ui/UiEmpty.vue'
import ForecastView from './ForecastView.vue'

const { fight } = defineProps<{ fight: Fight }>()

const system = computed(() => systemById(fight.system))
const subject = computed(() => fightSubject(fight))
</script>

<template>
  <UiEmpty v-if="!system.forecaster" title="No forecast">{{ noForecastText(system) }}</UiEmpty>
  <div v-else class="stack gap-3">
    <p class="hint">
      From this moment on, hidden enemies and later waves included. Only you see it, and it does not
      touch the fight’s dice.
    </p>
    <ForecastView v-bind="subject" live />
  </div>
</template>
