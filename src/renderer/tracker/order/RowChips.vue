<script setup lang="ts">
import type { Chip } from '@core/fight/view/view'
import { useFlow } from '../flow-store'
import { rulingText } from '../rulings'

defineProps<{ chips: Chip[] }>()
const flow = useFlow()
const chipTip = ({ label, text, ruling }: Chip) =>
  [`${label}: ${text}`, ruling && rulingText([ruling])].filter(Boolean).join('\n')
</script>

<template>
  <span class="chips flex-row gap-1">
    <button
      v-for="chip in chips"
      :key="chip.label + chip.text"
      type="button"
      class="chip truncate"
      :class="{ 'text-good': chip.tone === 'good', 'text-danger': chip.tone === 'bad' }"
      :data-tip="chipTip(chip)"
      @click.stop="chip.edit && flow.start(chip.edit)"
    >
      {{ chip.until ? `${chip.label} · ${chip.until}` : chip.label }}
    </button>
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
