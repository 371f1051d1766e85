<script setup lang="ts">
/** The log of one of a forecast's own fights. */
import type { Job } from '@core/forecast/job'
import type { Story } from '@core/forecast/simulator'
import type { Forecast } from '@core/forecast/summary'
import type { Result } from '@core/forecast/tally'
import { counted, withCommas } from '@core/words'
import { computed, onScopeDispose, shallowRef } from 'vue'
import { report } from '../app/report'
import UiButton from '../ui/UiButton.vue'
import UiDialog from '../ui/UiDialog.vue'
import UiVirtualList from '../ui/UiVirtualList.vue'
import { pool } from './threads'

const { job, forecast } = defineProps<{ job: Job; forecast: Forecast }>()
defineEmits<{ close: [] }>()

const ENDINGS: Record<Result, string> = {
  win: 'The party wins',
  loss: 'The party loses',
  draw: 'Both sides fall',
  stalemate: 'A stalemate',
}

const kinds = computed(() =>
  (
    [
      { result: 'win', label: 'Show a win', chance: forecast.partyWins },
      { result: 'loss', label: 'Show a loss', chance: forecast.partyLoses },
      { result: 'draw', label: 'Show a draw', chance: forecast.draws },
      { result: 'stalemate', label: 'Show a stalemate', chance: forecast.stalemates },
    ] as const
  ).filter(({ chance }) => chance > 0),
)

const story = shallowRef<Story>()
const searching = shallowRef(false)
let search = new AbortController()

/** The next fight of the kind, or after the last of them the first again. */
async function show(wanted?: Result): Promise<void> {
  search.abort()
  search = new AbortController()
  const { signal } = search
  const next = story.value ? story.value.trial + 1 : 0
  searching.value = true
  const found =
    (await pool.story(job, next, forecast.trials, wanted, signal)) ??
    (await pool.story(job, 0, next, wanted, signal))
  if (signal.aborted) return
  story.value = found ?? story.value
  searching.value = false
}

show().catch(report)
onScopeDispose(() => search.abort())
</script>

<template>
  <UiDialog title="One simulated fight" width="50rem" @close="$emit('close')">
    <p role="status" class="outcome flex-row spread">
      <template v-if="searching || !story">Looking for one…</template>
      <template v-else>
        <b>{{ ENDINGS[story.result] }} after {{ counted(story.rounds, 'round') }}.</b>
        <span class="muted">
          Fight {{ withCommas(story.trial + 1) }} of {{ withCommas(forecast.trials) }}
        </span>
      </template>
    </p>
    <UiVirtualList
      :key="story?.trial"
      v-slot="{ item }"
      class="log outlined"
      :items="story?.lines ?? []"
      :row-height="26"
      role="region"
      aria-label="The fight’s log"
      tabindex="0"
    >
      <div class="line truncate" :class="item.kind" :data-tip="item.detail">
        {{ item.text }}
        <small v-if="item.detail" class="muted">{{ item.detail }}</small>
      </div>
    </UiVirtualList>
    <template #actions>
      <template v-if="kinds.length > 1">
        <UiButton v-for="{ result, label } in kinds" :key="result" @click="show(result)">
          {{ label }}
        </UiButton>
      </template>
      <UiButton variant="primary" @click="show()">Show another</UiButton>
    </template>
  </UiDialog>
</template>

<style scoped>
.outcome {
  margin-bottom: var(--space-2);
}

.log {
  height: min(58vh, 32rem);
  background: var(--surface-sunken);
}

.line {
  padding: 0 var(--space-3);
  line-height: 26px;
}

small {
  margin-left: var(--space-2);
}

.heading {
  background: var(--surface-raised);
  color: var(--accent);
  font-weight: 600;
}

.warning {
  color: var(--warning);
}
</style>
