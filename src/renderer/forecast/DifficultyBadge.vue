<script setup lang="ts">
import { difficultyLabel } from '@core/forecast/difficulty'
import type { Forecast } from '@core/forecast/summary'

defineProps<{ difficulty: Forecast['difficulty'] }>()
</script>

<template>
  <strong class="badge" :class="difficulty">{{ difficultyLabel(difficulty).name }}</strong>
</template>

<style scoped>
.badge {
  padding: var(--space-1) var(--space-3);
  border: 1px solid;
  border-radius: var(--radius);
  font: 600 var(--text-lg) / 1.2 var(--font-display);
  letter-spacing: 0.06em;
  text-transform: uppercase;
}

.trivial,
.stalemate {
  color: var(--text-muted);
}

.easy,
.fair {
  background: var(--good-soft);
  color: var(--good);
}

.hard {
  background: var(--warning-soft);
  color: var(--warning);
}

.deadly,
.hopeless {
  background: var(--danger-soft);
  color: var(--danger);
}
</style>
