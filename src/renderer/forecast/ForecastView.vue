<script setup lang="ts">
/** A running forecast, in prep or from the middle of a fight. */
import type { Job } from '@core/forecast/job'
import { DEFAULT_TRIALS } from '@core/forecast/pool'
import { CLOSE_ENOUGH, isLabelInDoubt } from '@core/forecast/summary'
import { roundBars } from '@core/forecast/wording'
import { withCommas } from '@core/words'
import { computed, shallowRef } from 'vue'
import BarChart from '../odds/BarChart.vue'
import UiButton from '../ui/UiButton.vue'
import UiEmpty from '../ui/UiEmpty.vue'
import UiField from '../ui/UiField.vue'
import ForecastHeadline from './ForecastHeadline.vue'
import PartyTable from './PartyTable.vue'
import { policiesFor } from './policies'
import PolicyPicker from './PolicyPicker.vue'
import StoryDialog from './StoryDialog.vue'
import { useForecast } from './use-forecast'

const { system, source, live } = defineProps<{ system: string; source: string; live?: boolean }>()

const TRIALS = [1_000, DEFAULT_TRIALS, 100_000, 1_000_000]
/** One seed for all, so that an edit moves the figures and looking again does not. */
const SEED = 1

/** Null for as many as it takes to be within a point, and sure of the label. */
const trials = shallowRef<number | null>(null)
const job = computed((): Job => ({
  system,
  source,
  policies: { ...policiesFor(system) },
  seed: SEED,
}))
const { forecast, stale, running, refusal, start, cancel } = useForecast(job, trials)
const done = computed(() => (stale.value ? 0 : (forecast.value?.trials ?? 0)))
/** From 0 to 1. A margin of error shrinks with the square root of the trials. */
const progress = computed(() => {
  if (stale.value || !forecast.value) return 0
  if (trials.value !== null) return done.value / trials.value
  if (isLabelInDoubt(forecast.value)) return done.value / DEFAULT_TRIALS
  return Math.min(1, (CLOSE_ENOUGH / forecast.value.marginOfError) ** 2)
})
const played = computed(() => {
  const count = withCommas(done.value)
  if (progress.value === 1) return `${count} fights played`
  if (trials.value === null) return `${count} fights so far`
  return `${count} of ${withCommas(trials.value)} fights played`
})
const telling = shallowRef(false)
</script>

<template>
  <UiEmpty v-if="refusal" title="No forecast yet">{{ refusal }}</UiEmpty>
  <section v-else class="stack gap-3" aria-label="Forecast" :aria-busy="running">
    <div v-if="forecast" class="stack gap-3" :class="{ stale }">
      <ForecastHeadline :forecast :rounds-label="live ? 'Rounds left' : 'Rounds'" />
      <PartyTable :forecast />
      <div class="stack gap-1">
        <h3 class="caption">How many rounds it lasts{{ live ? ', with this one' : '' }}</h3>
        <BarChart
          label="The chance of each number of rounds"
          :bars="roundBars(forecast)"
          tone="party"
          mark="a stalemate"
          :height="110"
        />
      </div>
    </div>
    <p v-else class="waiting centred muted">
      {{ running ? 'Playing the first fights…' : 'The forecast was stopped.' }}
    </p>

    <div class="flex-row">
      <div class="stack gap-1 grow">
        <progress class="text-accent" aria-label="Fights played" :value="progress" />
        <small class="muted" data-figure="played">
          {{ played }}
        </small>
      </div>
      <UiButton v-if="progress < 1" size="small" @click="running ? cancel() : start()">
        {{ running ? 'Stop' : 'Start again' }}
      </UiButton>
      <UiButton size="small" :disabled="!forecast" @click="telling = true">Show me one</UiButton>
    </div>
    <div class="settings">
      <PolicyPicker :system />
      <UiField label="Fights">
        <select v-model="trials">
          <option :value="null">Until ±1</option>
          <option v-for="count in TRIALS" :key="count" :value="count">
            {{ withCommas(count) }}
          </option>
        </select>
      </UiField>
    </div>
    <StoryDialog v-if="telling && forecast" :job :forecast @close="telling = false" />
  </section>
</template>

<style scoped>
.waiting {
  min-height: 24rem;
}

.settings {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(7rem, 1fr));
  align-items: end;
  gap: var(--space-2);
}
</style>
