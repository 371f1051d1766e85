<script setup lang="ts" generic="Item">
import { useVirtualizer } from '@tanstack/vue-virtual'
import { computed, useTemplateRef, watch } from 'vue'
import { rem } from './display'

/**
 * A scrolling list of rows of one height, of which only those in view exist.
 * `rowHeight` is in pixels at the usual text size.
 */
const { items, rowHeight } = defineProps<{ items: readonly Item[]; rowHeight: number }>()
defineSlots<{ default(props: { item: Item; index: number }): unknown }>()

const height = computed(() => Math.round((rowHeight * rem.value) / 16))
const scroller = useTemplateRef('scroller')
const virtualizer = useVirtualizer(
  computed(() => ({
    count: items.length,
    getScrollElement: () => scroller.value,
    estimateSize: () => height.value,
    overscan: 3,
  })),
)
watch(height, () => virtualizer.value.measure())

defineExpose({ scrollTo: (index: number) => virtualizer.value.scrollToIndex(index) })
</script>

<template>
  <div ref="scroller" class="scroll">
    <div class="virtual-rows" :style="{ height: `${virtualizer.getTotalSize()}px` }">
      <div
        v-for="{ index, start } in virtualizer.getVirtualItems()"
        :key="index"
        :style="{ top: `${start}px`, height: `${height}px` }"
      >
        <slot v-if="index < items.length" :item="items[index] as Item" :index="index" />
      </div>
    </div>
  </div>
</template>
