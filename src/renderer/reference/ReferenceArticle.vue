<script setup lang="ts">
import type { Filed } from '@core/reference/articles'

defineProps<{ article: Filed; withTopic: boolean }>()
</script>

<template>
  <article class="stack gap-1 break-anywhere keep-lines" :aria-label="article.title">
    <header class="flex-row baseline gap-3">
      <h4 class="display-lg" dir="auto">{{ article.title }}</h4>
      <small v-if="article.mark" class="text-ruling">★ {{ article.mark }}</small>
      <small v-if="withTopic" class="muted topic">{{ article.topic }}</small>
    </header>
    <p>{{ article.text }}</p>
    <p v-if="article.ours">
      <span class="text-ruling">★ Our ruling.</span> <span class="muted">{{ article.ours }}</span>
    </p>
    <p v-if="article.detail" class="hint">{{ article.detail }}</p>
  </article>
</template>

<style scoped>
article {
  padding: var(--space-2) var(--space-3);
  border-left: 3px solid transparent;
}

article[aria-current='true'] {
  border-color: var(--accent);
  background: var(--accent-soft);
}

.topic {
  margin-left: auto;
}
</style>
