<script setup lang="ts">
import type { LogLine } from '@core/history/schema'
import { computed, shallowRef, watch } from 'vue'
import { latestRun } from '../../ui/latest-run'
import UiPanel from '../../ui/UiPanel.vue'
import { useFight } from '../fight-store'
import LogEntry from './LogEntry.vue'
import ResultAnnouncer from './ResultAnnouncer.vue'

const emit = defineEmits<{ all: [] }>()
const store = useFight()
const RECENT = 30

/** Each line is keyed by the step that it is in, so that a command draws only its own lines. */
const keys = new WeakMap<LogLine, number>()
let lastKey = 0
const lineKey = (line: LogLine) => keys.get(line) ?? (keys.set(line, ++lastKey), lastKey)

const latest = computed(() => {
  const { past } = store.doc
  let recent: LogLine[] = []
  for (let index = past.length - 1; index >= 0 && recent.length < RECENT; index--) {
    recent = [...(past[index]?.lines.slice(-RECENT) ?? []), ...recent]
  }
  return recent.slice(-RECENT)
})

/** A fight that was imported has its log in a page, and none in its steps. */
const earlier = shallowRef<LogLine[]>([])
watch(
  [() => store.doc.id, () => (latest.value.length < RECENT ? store.doc.logPages : 0)],
  async ([, pages]) => {
    const isLatest = latestRun()
    earlier.value = []
    const page = pages > 0 ? await store.logPage(pages - 1) : []
    if (isLatest() && page.length > 0) earlier.value = page.slice(-RECENT)
  },
  { immediate: true },
)
const lines = computed(() => [...earlier.value, ...latest.value].slice(-RECENT))
</script>

<template>
  <UiPanel class="log" title="Log">
    <template #actions
      ><button type="button" class="link" @click="emit('all')">Whole log</button></template
    >
    <div class="scroller" role="log" aria-live="off" aria-label="Latest events" tabindex="0">
      <div><LogEntry v-for="line in lines" :key="lineKey(line)" :line="line" /></div>
    </div>
    <ResultAnnouncer />
  </UiPanel>
</template>

<style scoped>
section.log {
  position: relative;
  flex: 1 1 0;
  gap: var(--space-1);
  padding-bottom: var(--space-2);
}

/* Reversed, so that it rests at the latest line without any scrolling by script. */
.scroller {
  display: flex;
  flex: 1;
  flex-direction: column-reverse;
  overflow: auto;
  contain: strict;
}

.scroller > div {
  margin-bottom: auto;
}
</style>
