<script setup lang="ts">
import { RouterLink } from 'vue-router'

/** One line of a list: a title that may be a link, a few words under it, and its buttons. */
defineProps<{ title: string; to?: string; detail?: string }>()
</script>

<template>
  <li class="row flex-row">
    <slot name="lead" />
    <div class="words stack gap-0 grow">
      <RouterLink v-if="to" :to="to" class="title truncate">{{ title }}</RouterLink>
      <b v-else class="truncate">{{ title }}</b>
      <slot name="detail"
        ><small v-if="detail" class="muted truncate">{{ detail }}</small></slot
      >
    </div>
    <slot />
  </li>
</template>

<style scoped>
.row {
  position: relative;
  padding: var(--space-2) var(--space-3);
  margin: 0 calc(-1 * var(--space-3));
  border-top: 1px solid var(--line);
}

.row:first-child {
  margin-top: calc(-1 * var(--space-1));
  border-top: 0;
}

.row:last-child {
  margin-bottom: calc(-1 * var(--space-2));
}

.row:has(.title:hover) {
  background: var(--surface-raised);
}

.words {
  position: relative;
}

.title {
  color: inherit;
  font-weight: 600;
  text-decoration: none;
}

.title::after {
  position: absolute;
  inset: calc(-1 * var(--space-2)) 0;
  content: '';
}
</style>
