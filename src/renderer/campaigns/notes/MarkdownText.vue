<script lang="ts">
import { computed, shallowRef } from 'vue'

/** The library is as large as all of a campaign's screens, so it loads when a note first shows. */
const library = shallowRef<typeof import('./markdown')>()
</script>

<script setup lang="ts">
const { text } = defineProps<{ text: string }>()
const html = computed(() => library.value?.markdownToHtml(text))

// If it cannot be had, the note is still there to read, as it was typed.
import('./markdown').then(
  (loaded) => (library.value = loaded),
  () => undefined,
)
</script>

<template>
  <div v-if="html === undefined" class="markdown typed stack break-anywhere">{{ text }}</div>
  <!-- eslint-disable-next-line vue/no-v-html -- markdown-it escapes all HTML in its source -->
  <div v-else class="markdown stack break-anywhere" v-html="html" />
</template>

<style scoped>
.markdown > :deep(*) {
  margin: 0;
}

:deep(:is(ul, ol)) {
  padding: revert;
  list-style: revert;
}

:deep(blockquote) {
  padding-left: var(--space-3);
  border-left: 3px solid var(--line-strong);
  color: var(--text-muted);
}

.typed,
:deep(pre) {
  white-space: pre-wrap;
}

:deep(:is(th, td)) {
  padding: var(--space-1) var(--space-2);
  border: 1px solid var(--line);
}
</style>
