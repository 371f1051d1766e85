<script setup lang="ts">
import { logLines } from '@core/history/doc'
import type { LogLine } from '@core/history/schema'
import { useVirtualizer } from '@tanstack/vue-virtual'
import { computed, nextTick, onMounted, shallowRef, useTemplateRef } from 'vue'
import { whileBusy } from '../../api/busy'
import { runKey } from '../../ui/keys'
import { useFight } from '../fight-store'
import LogEntry from './LogEntry.vue'

const store = useFight()
const { logPages, past } = store.doc
/** The latest lines are at hand. The older ones are put above them once they are read. */
const lines = shallowRef(logLines(past))
const scroller = useTemplateRef('scroller')
const virtualizer = useVirtualizer(
  computed(() => {
    const count = lines.value.length
    return {
      count,
      getScrollElement: () => scroller.value,
      getItemKey: (index: number) => count - index,
      anchorTo: 'end' as const,
      estimateSize: () => 26,
      overscan: 5,
    }
  }),
)
const measure = (element: unknown) => virtualizer.value.measureElement(element as Element | null)

onMounted(async () => {
  virtualizer.value.scrollToEnd()
  const pages = await whileBusy(() =>
    Promise.all(Array.from({ length: logPages }, (_, page) => store.logPage(page))),
  )
  const atEnd = virtualizer.value.isAtEnd()
  lines.value = [...pages.flat(), ...lines.value]
  await nextTick()
  if (atEnd) virtualizer.value.scrollToEnd()
})
</script>

<template>
  <div
    ref="scroller"
    class="scroller scroll"
    role="log"
    aria-live="off"
    aria-label="Whole log"
    tabindex="0"
    @keydown="
      runKey($event, {
        Home: () => virtualizer.scrollToIndex(0),
        End: () => virtualizer.scrollToEnd(),
      })
    "
  >
    <div class="virtual-rows" :style="{ height: `${virtualizer.getTotalSize()}px` }">
      <div
        v-for="{ index, key, start } in virtualizer.getVirtualItems()"
        :key="String(key)"
        :ref="measure"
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
}
</style>
