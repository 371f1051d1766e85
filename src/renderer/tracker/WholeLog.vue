<script setup lang="ts">
import { logOf } from '@core/history/doc'
import type { LogLine } from '@core/history/schema'
import { useVirtualizer } from '@tanstack/vue-virtual'
import { computed, nextTick, onMounted, shallowRef, useTemplateRef } from 'vue'
import { whileBusy } from '../api/busy'
import { useFight } from './fight-store'
import LogEntry from './LogEntry.vue'

const store = useFight()
const lines = shallowRef<LogLine[]>([])
const scroller = useTemplateRef('scroller')
const virtualizer = useVirtualizer(
  computed(() => ({
    count: lines.value.length,
    getScrollElement: () => scroller.value,
    estimateSize: () => 26,
    overscan: 5,
  })),
)
const measure = (element: unknown) => virtualizer.value.measureElement(element as Element | null)

/** A page that cannot be read says why in its place, and hides none of the others. */
const readPage = (page: number) =>
  store.logPage(page).catch(({ message }: Error): LogLine[] => [{ kind: 'warning', text: message }])

onMounted(async () => {
  const { logPages, past } = store.doc
  const pages = await whileBusy(() =>
    Promise.all(Array.from({ length: logPages }, (_, page) => readPage(page))),
  )
  lines.value = [...pages.flat(), ...logOf(past)]
  await nextTick()
  virtualizer.value.scrollToIndex(lines.value.length - 1)
})
</script>

<template>
  <div
    ref="scroller"
    class="scroller"
    role="log"
    aria-live="off"
    aria-label="Whole log"
    tabindex="0"
  >
    <div class="lines" :style="{ height: `${virtualizer.getTotalSize()}px` }">
      <div
        v-for="{ index, start } in virtualizer.getVirtualItems()"
        :key="index"
        :ref="measure"
        class="line"
        :data-index="index"
        :style="{ top: `${start}px` }"
      >
        <LogEntry :line="lines[index] as LogLine" />
      </div>
    </div>
  </div>
</template>

<style scoped>
.scroller {
  height: 70vh;
  overflow: auto;
}

.lines {
  position: relative;
}

.line {
  position: absolute;
  width: 100%;
}
</style>
