<script setup lang="ts">
import type { Encounter } from '@core/campaign/schema'
import { findEncounter } from '@core/campaign/uses'
import { keptLines } from '@core/forecast/casting'
import { DIFFICULTIES, difficultyLabel } from '@core/forecast/difficulty'
import { noForecastText } from '@core/forecast/forecaster'
import { generate, generatedLines, type Generated } from '@core/forecast/generator'
import { Refusal } from '@core/refusal'
import { counted } from '@core/words'
import { Dices } from '@lucide/vue'
import { promiseTimeout } from '@vueuse/core'
import { computed, onScopeDispose, shallowRef, watch } from 'vue'
import { useCampaign } from '../campaigns/store'
import { newSeed } from '../ui/seed'
import UiButton from '../ui/UiButton.vue'
import UiEmpty from '../ui/UiEmpty.vue'
import UiField from '../ui/UiField.vue'
import ForecastHeadline from './ForecastHeadline.vue'
import { policiesFor, request, useForecaster } from './policies'
import TagPicker from './TagPicker.vue'
import { pool } from './threads'

const { encounter } = defineProps<{ encounter: Encounter }>()

const store = useCampaign()
const forecaster = useForecaster(() => store.system.id)
const shape = computed(() => {
  const shapes = forecaster.value?.shapes
  return shapes?.find(({ id }) => id === request.shape) ?? shapes?.[0]
})
const tags = shallowRef<string[]>([])
const replaced = computed(() => encounter.lines.length - keptLines(encounter).length)

const result = shallowRef<Generated>()
const refusal = shallowRef('')
const search = shallowRef<AbortController>()
/** The lines that `result` speaks of. Any other edit makes it out of date. */
let judged = encounter.lines

function stop(): void {
  search.value?.abort()
  search.value = undefined
}

function use({ picks, forecast }: Generated): void {
  store.edit('Generate enemies', (draft) => {
    const target = findEncounter(draft, encounter.id)?.encounter
    if (target)
      target.lines = [...keptLines(target), ...generatedLines(picks, () => crypto.randomUUID())]
  })
  judged = findEncounter(store.campaign, encounter.id)?.encounter.lines ?? []
  result.value = { picks, forecast }
}

async function roll(): Promise<void> {
  stop()
  if (!forecaster.value || !shape.value) return
  const { signal } = (search.value = new AbortController())
  const tools = { forecaster: forecaster.value, pool, signal, pause: () => promiseTimeout(0) }
  refusal.value = ''
  try {
    const found = await generate(tools, store.campaign, encounter, {
      difficulty: request.difficulty,
      shape: shape.value,
      tags: tags.value,
      policies: { ...policiesFor(store.system.id) },
      seed: newSeed(),
    })
    if (signal.aborted) return
    if (found && !found.miss) use(found)
    else result.value = found
  } catch (error) {
    if (!(error instanceof Refusal)) throw error
    result.value = undefined
    refusal.value = error.message
  } finally {
    if (!signal.aborted) search.value = undefined
  }
}

watch(
  () => encounter.lines,
  (lines) => {
    if (lines === judged) return
    judged = lines
    stop()
    result.value = undefined
    refusal.value = ''
  },
)
onScopeDispose(stop)
</script>

<template>
  <UiEmpty v-if="!store.system.forecaster" title="No generator">{{
    noForecastText(store.system)
  }}</UiEmpty>
  <form v-else class="stack gap-3" aria-label="Generator" @submit.prevent="roll">
    <div class="request even-columns gap-3">
      <UiField label="Difficulty" :hint="difficultyLabel(request.difficulty).text">
        <select v-model="request.difficulty">
          <option v-for="{ id, name } in DIFFICULTIES" :key="id" :value="id">{{ name }}</option>
        </select>
      </UiField>
      <UiField label="Shape" :hint="shape?.text">
        <select
          :value="shape?.id"
          @change="request.shape = ($event.target as HTMLSelectElement).value"
        >
          <option v-for="{ id, name } in forecaster?.shapes" :key="id" :value="id">
            {{ name }}
          </option>
        </select>
      </UiField>
    </div>
    <TagPicker v-model="tags" />

    <div class="flex-row">
      <UiButton variant="primary" submit :icon="Dices">
        {{ replaced > 0 ? 'Reroll' : 'Generate' }}
      </UiButton>
      <UiButton v-if="search" @click="stop">Stop</UiButton>
      <small class="muted">
        <template v-if="search">Playing line-ups against the party…</template>
        <template v-else-if="replaced > 0">
          Replaces {{ counted(replaced, 'unlocked line') }}. Lock a line to keep it.
        </template>
        <template v-else>Picks enemies from the roster and the garage.</template>
      </small>
    </div>

    <div role="status" class="result stack gap-3" :class="{ stale: search }">
      <p v-if="refusal || result?.miss" class="callout text-warning">
        {{ refusal || result?.miss }}
      </p>
      <template v-if="result">
        <h3 class="caption">{{ result.miss ? 'The nearest' : 'Added to the encounter' }}</h3>
        <ul>
          <li v-for="{ entry, count } in result.picks" :key="entry.id" class="truncate">
            <b>{{ count }} × {{ entry.sheet.name }}</b>
            <small class="muted">{{ store.catalog.summary(store.campaign, entry.sheet) }}</small>
          </li>
          <li v-if="result.picks.length === 0">Nothing but the locked lines</li>
        </ul>
        <ForecastHeadline :forecast="result.forecast" />
        <UiButton v-if="result.miss" class="anyway" @click="use(result)">Use it anyway</UiButton>
      </template>
    </div>
  </form>
</template>

<style scoped>
.request {
  align-items: start;
  min-height: 6rem;
}

.result:has(*) {
  padding-top: var(--space-3);
  border-top: 1px solid var(--line);
}

ul {
  margin: calc(-1 * var(--space-2)) 0 0;
}

li small {
  margin-left: var(--space-2);
}

.anyway {
  justify-self: start;
}
</style>
