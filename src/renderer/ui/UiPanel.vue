<script setup lang="ts">
/** `compact` is for the tracker, where every line counts. */
defineProps<{ title: string; compact?: boolean }>()
</script>

<template>
  <section class="panel flex-column outlined" :class="{ compact }" :aria-label="title">
    <header class="flex-row">
      <h2 class="caption truncate grow">{{ title }}</h2>
      <slot name="actions" />
    </header>
    <slot />
  </section>
</template>

<style scoped>
.panel {
  padding: var(--space-2) var(--space-3) var(--space-3);
  background: var(--surface);
}

.compact {
  flex: none;
  gap: 0;
  padding-bottom: var(--space-2);
}
</style>
