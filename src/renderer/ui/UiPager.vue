<script setup lang="ts">
import { withCommas } from '@core/words'
import { ChevronLeft, ChevronRight } from '@lucide/vue'
import { computed } from 'vue'
import type { Pages } from './pages'
import UiButton from './UiButton.vue'

/** Turns the pages of a list that has more than one. `of` names its items, such as `lines`. */
const { pages } = defineProps<{ pages: Pages; of: string }>()

const starts = computed(() =>
  Array.from({ length: Math.ceil(pages.total / pages.size) }, (_, page) => page * pages.size),
)
const span = (start: number) =>
  `${withCommas(start + 1)} to ${withCommas(Math.min(pages.total, start + pages.size))}`
</script>

<template>
  <div v-if="starts.length > 1" class="flex-row gap-1 text-sm">
    <UiButton
      size="small"
      :icon="ChevronLeft"
      :label="`Earlier ${of}`"
      :disabled="pages.start === 0"
      @click="pages.turnTo(pages.start - pages.size)"
    />
    <select
      :aria-label="`Page of the ${of}`"
      :value="pages.start"
      @change="pages.turnTo(Number(($event.target as HTMLSelectElement).value))"
    >
      <option v-for="start in starts" :key="start" :value="start">{{ span(start) }}</option>
    </select>
    <UiButton
      size="small"
      :icon="ChevronRight"
      :label="`Later ${of}`"
      :disabled="pages.start + pages.size >= pages.total"
      @click="pages.turnTo(pages.start + pages.size)"
    />
    <span class="muted">of {{ withCommas(pages.total) }} {{ of }}</span>
  </div>
</template>

<style scoped>
select {
  min-height: 1.625rem;
  padding-block: 0;
}

span {
  margin-left: var(--space-1);
}
</style>
