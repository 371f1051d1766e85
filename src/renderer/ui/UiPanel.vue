<script setup lang="ts">
defineProps<{ title: string }>()
</script>

<template>
  <section class="panel" :aria-label="title">
    <header>
      <h2 class="caption truncate">{{ title }}</h2>
      <slot name="actions" />
    </header>
    <slot />
  </section>
</template>

<style scoped>
.panel {
  display: flex;
  flex-direction: column;
  gap: var(--space-2);
  min-width: 0;
  min-height: 0;
  padding: var(--space-2) var(--space-3) var(--space-3);
  border: 1px solid var(--line);
  border-radius: var(--radius);
  background: var(--surface);
}

header {
  display: flex;
  align-items: center;
  gap: var(--space-2);
}

h2 {
  flex: 1;
}
</style>
