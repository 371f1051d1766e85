<script setup lang="ts">
/** A bar for a number that is also given in words beside it. */
defineProps<{ value: number; max: number }>()
</script>

<template>
  <progress :class="{ over: value > max }" :value="value" :max="max || 1" aria-hidden="true" />
</template>

<style scoped>
progress {
  width: 100%;
  height: var(--space-1);
  overflow: hidden;
  border-radius: var(--radius-sm);
  appearance: none;
}

progress::-webkit-progress-bar {
  background: var(--line);
}

progress::-webkit-progress-value {
  background: var(--good);
}

.over::-webkit-progress-value {
  background: var(--warning);
}
</style>
