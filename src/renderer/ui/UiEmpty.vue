<script setup lang="ts">
/** What an empty screen says. The slots hold what to do next, in words and as buttons. */
defineProps<{ title: string }>()
</script>

<template>
  <div class="empty stack centred">
    <h2>{{ title }}</h2>
    <p class="muted"><slot /></p>
    <div v-if="$slots.actions" class="actions flex-row wrap"><slot name="actions" /></div>
  </div>
</template>

<style scoped>
.empty {
  max-width: 32rem;
  margin: auto;
  padding: var(--space-6) var(--space-4);
}

.actions {
  justify-content: center;
  margin-top: var(--space-2);
}
</style>
