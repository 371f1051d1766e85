<script setup lang="ts">
import type { Readout } from '@core/library/form'
import { plain } from '@core/words'
import FormMeter from '../forms/FormMeter.vue'

defineProps<{ figures: Readout[] }>()
</script>

<template>
  <div class="group">
    <div
      v-for="figure in figures"
      :key="figure.label"
      class="figure stack gap-0"
      :class="{ wide: figure.wide || figure.parts || figure.meter || figure.note }"
      role="group"
      :aria-label="figure.label"
    >
      <span class="caption">{{ figure.label }}</span>
      <strong class="display-xl break-anywhere">{{ figure.value }}</strong>
      <FormMeter v-if="figure.meter" v-bind="figure.meter" />
      <small v-if="figure.note" class="hint">{{ figure.note }}</small>
      <ul v-if="figure.parts" class="text-sm">
        <li v-for="(part, index) in figure.parts" :key="index" class="flex-row spread">
          <span class="muted truncate">{{ part.label }}</span> {{ plain(part.value) }}
        </li>
      </ul>
    </div>
  </div>
</template>

<style scoped>
.group {
  display: grid;
  grid-template-columns: repeat(3, minmax(0, 1fr));
  gap: var(--space-1);
}

.wide,
.wide > :nth-child(n + 3) {
  grid-column: 1 / -1;
}

.figure {
  padding: var(--space-2);
  border-radius: var(--radius);
  background: var(--surface-raised);
}

.wide {
  grid-template-columns: 1fr auto;
  align-items: baseline;
  gap: var(--space-1) var(--space-2);
}

ul {
  padding: var(--space-1) 0 0;
  border-top: 1px solid var(--line);
}
</style>
