<script setup lang="ts">
/** A list of `ListRow`s, or the words that say what to do while there are none. */
defineProps<{ empty?: string | false }>()
</script>

<template>
  <p v-if="empty" class="muted none">{{ empty }}</p>
  <ul v-else>
    <slot />
  </ul>
</template>

<style scoped>
ul {
  margin: 0;
  padding: 0;
  list-style: none;
}

.none {
  padding: var(--space-3);
}
</style>
