<script setup lang="ts">
import type { Chip } from '@core/fight/view/view'
import { computed } from 'vue'
import { overwriteIfMeant } from '../overwrite'
import { rulingText } from '../rulings'

const { chips } = defineProps<{ chips: Chip[]; owner: string }>()

/** No more than this can be read in a row. The rest are counted, and told on hover. */
const MOST = 3
const shown = computed(() => chips.slice(0, chips.length > MOST ? MOST - 1 : MOST))
const rest = computed(() => chips.slice(shown.value.length))

const chipTip = ({ label, text, ruling }: Chip) =>
  [`${label}: ${text}`, ruling && rulingText([ruling])].filter(Boolean).join('\n')
</script>

<template>
  <span class="chips flex-row gap-1">
    <button
      v-for="chip in shown"
      :key="chip.label + chip.text"
      type="button"
      class="chip truncate"
      :class="{ 'text-good': chip.tone === 'good', 'text-danger': chip.tone === 'bad' }"
      :data-tip="chipTip(chip)"
      @click="overwriteIfMeant($event, owner, chip.edit)"
    >
      {{ chip.until ? `${chip.label} · ${chip.until}` : chip.label }}
    </button>
    <span
      v-if="rest.length > 0"
      class="chip no-shrink"
      role="note"
      tabindex="0"
      :data-tip="rest.map(chipTip).join('\n')"
      >+{{ rest.length }}</span
    >
  </span>
</template>

<style scoped>
.chips {
  min-width: 1.5rem;
}

.chip {
  min-width: 1.5rem;
  padding: 0 calc(var(--space-1) * 1.5);
  border-radius: 1rem;
  background: var(--tint, var(--line));
  font: 600 var(--text-xs) / 1rem var(--font);
}
</style>
