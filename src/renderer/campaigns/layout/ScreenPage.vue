<script setup lang="ts">
/** A screen of a campaign that scrolls as one page. */
const { width = '72rem' } = defineProps<{ title: string; lead?: string; width?: string }>()
</script>

<template>
  <div class="scroll">
    <div class="page stack gap-3" :style="{ maxWidth: width }">
      <header class="flex-row wrap">
        <div>
          <h1 class="truncate">{{ title }}</h1>
          <p v-if="lead" class="muted">{{ lead }}</p>
        </div>
        <slot name="actions" />
      </header>
      <slot />
    </div>
  </div>
</template>

<style scoped>
.page {
  margin: 0 auto;
  padding: var(--space-4) var(--space-5) var(--space-5);
}

header > div:first-child {
  flex: 1 1 12rem;
  min-width: 0;
}
</style>
