<script setup lang="ts">
import { difficultyLabel } from '@core/forecast/difficulty'
import type { Forecast } from '@core/forecast/summary'

defineProps<{ difficulty: Forecast['difficulty'] }>()

const COLOURS: Record<Forecast['difficulty'], string> = {
  trivial: 'muted',
  easy: 'text-good',
  fair: 'text-good',
  hard: 'text-warning',
  deadly: 'text-danger',
  hopeless: 'text-danger',
  stalemate: 'muted',
}
</script>

<template>
  <strong class="badge tinted" :class="COLOURS[difficulty]">{{
    difficultyLabel(difficulty).name
  }}</strong>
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
</style>
