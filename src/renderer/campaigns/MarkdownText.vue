<script setup lang="ts">
import { computed } from 'vue'
import { markdownToHtml } from './markdown'

const { text } = defineProps<{ text: string }>()
const html = computed(() => markdownToHtml(text))
</script>

<template>
  <!-- eslint-disable-next-line vue/no-v-html -- markdown-it escapes all HTML in its source -->
  <div class="markdown" v-html="html" />
</template>

<style scoped>
.markdown {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-content: start;
  gap: var(--space-2);
  overflow-wrap: anywhere;
}

.markdown > :deep(*) {
  margin: 0;
}

:deep(blockquote) {
  padding-left: var(--space-3);
  border-left: 3px solid var(--line-strong);
  color: var(--text-muted);
}

:deep(pre) {
  white-space: pre-wrap;
}

:deep(:is(th, td)) {
  padding: var(--space-1) var(--space-2);
  border: 1px solid var(--line);
}
</style>
