<script setup lang="ts">
import { keyHint } from './key-hint'

defineProps<{ name: string; lit?: boolean }>()
</script>

<template>
  <kbd class="key" :class="{ lit }">{{ keyHint(name) }}</kbd>
</template>

<style scoped>
.key {
  display: inline-block;
  flex: none;
  min-width: 1.25rem;
  padding: 0 var(--space-1);
  border: 1px solid color-mix(in srgb, currentcolor 45%, transparent);
  border-radius: var(--radius-sm);
  font: 600 var(--text-xs) / 1.125rem var(--font);
  text-align: center;
  white-space: nowrap;
}

.lit {
  border-color: var(--accent);
  background: var(--accent);
  color: var(--on-accent);
}
</style>
