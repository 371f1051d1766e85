<script setup lang="ts">
/** A list of `ListRow`s, or the words that say what to do while there are none. */
defineProps<{ empty?: string | false }>()
</script>

<template>
  <p v-if="empty" class="muted">{{ empty }}</p>
  <ul v-else>
    <slot />
  </ul>
</template>

<style scoped>
ul {
  margin: calc(-1 * var(--space-1)) 0 calc(-1 * var(--space-2));
}
</style>
