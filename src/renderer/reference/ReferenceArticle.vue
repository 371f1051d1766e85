<script setup lang="ts">
import type { Filed } from '@core/reference/articles'

defineProps<{ article: Filed; withTopic: boolean }>()
</script>

<template>
  <article :aria-label="article.title">
    <header>
      <h4 dir="auto">{{ article.title }}</h4>
      <small v-if="article.mark" class="mark">★ {{ article.mark }}</small>
      <small v-if="withTopic" class="muted topic">{{ article.topic }}</small>
    </header>
    <p>{{ article.text }}</p>
    <p v-if="article.ours">
      <span class="mark">★ Our ruling.</span> <span class="muted">{{ article.ours }}</span>
    </p>
    <p v-if="article.detail" class="muted detail">{{ article.detail }}</p>
  </article>
</template>

<style scoped>
article {
  display: grid;
  gap: var(--space-1);
  padding: var(--space-2) var(--space-3);
  border-left: 3px solid transparent;
  overflow-wrap: anywhere;
}

article[aria-current='true'] {
  border-color: var(--accent);
  background: var(--accent-soft);
}

header {
  display: flex;
  align-items: baseline;
  gap: var(--space-3);
}

h4 {
  margin: 0;
  font: 600 var(--text-lg) / 1.15 var(--font-display);
}

p {
  white-space: pre-line;
}

.mark {
  color: var(--ruling);
}

.topic {
  margin-left: auto;
}

.detail {
  font-size: var(--text-sm);
}
</style>
