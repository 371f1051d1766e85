<script setup lang="ts">
/** A screen of a campaign that scrolls as one page. */
const { width = '72rem' } = defineProps<{ title: string; lead?: string; width?: string }>()
</script>

<template>
  <div class="scroller">
    <div class="page" :style="{ maxWidth: width }">
      <header>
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
.scroller {
  position: relative;
  overflow: auto;
}

.page {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: var(--space-3);
  margin: 0 auto;
  padding: var(--space-4) var(--space-5) var(--space-5);
}

header {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: var(--space-2);
}

header > div:first-child {
  flex: 1 1 12rem;
  min-width: 0;
}
</style>
