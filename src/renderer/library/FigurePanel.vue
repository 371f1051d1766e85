<script setup lang="ts">
import type { FigureGroup } from '@core/library/form'
import { plain } from '@core/words'
import FormMeter from '../forms/FormMeter.vue'

defineProps<{ group: FigureGroup }>()
</script>

<template>
  <div class="group">
    <h3 v-if="group.title" class="caption">{{ group.title }}</h3>
    <div
      v-for="figure in group.figures"
      :key="figure.label"
      class="figure"
      :class="{ wide: figure.wide || figure.parts || figure.meter || figure.note }"
      role="group"
      :aria-label="figure.label"
    >
      <span class="caption">{{ figure.label }}</span>
      <strong>{{ figure.value }}</strong>
      <FormMeter v-if="figure.meter" v-bind="figure.meter" />
      <small v-if="figure.note" class="muted">{{ figure.note }}</small>
      <ul v-if="figure.parts">
        <li v-for="(part, index) in figure.parts" :key="index">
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

h3,
.wide,
.wide > :nth-child(n + 3) {
  grid-column: 1 / -1;
}

.figure {
  display: grid;
  align-content: start;
  padding: var(--space-2);
  border-radius: var(--radius);
  background: var(--surface-raised);
}

.wide {
  grid-template-columns: 1fr auto;
  align-items: baseline;
  gap: var(--space-1) var(--space-2);
}

strong {
  font: 600 var(--text-xl) / 1.1 var(--font-display);
  overflow-wrap: anywhere;
}

small,
ul {
  font-size: var(--text-sm);
}

ul {
  margin: 0;
  padding: var(--space-1) 0 0;
  border-top: 1px solid var(--line);
}

li {
  display: flex;
  justify-content: space-between;
  gap: var(--space-2);
}
</style>
