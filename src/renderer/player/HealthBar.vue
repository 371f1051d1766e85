<script setup lang="ts">
import type { PlayerHealth } from '@core/fight/players/player-view'

defineProps<{ health: PlayerHealth }>()
</script>

<template>
  <span class="health" :style="{ '--left': `${100 * health.share}%` }">{{ health.text }}</span>
</template>

<style scoped>
.health {
  display: block;
  padding-bottom: 0.3em;
  background: linear-gradient(to right, var(--side) var(--left), var(--line) 0) bottom / 100% 0.22em
    no-repeat;
  font-weight: 600;
  white-space: nowrap;
}
</style>
