<script setup lang="ts">
import { nextTick, useTemplateRef, watch } from 'vue'
import EncounterPage from './EncounterPage.vue'
import type { Layout, PrintJob } from './jobs'
import StatCard from './StatCard.vue'

const { layout } = defineProps<{ job: PrintJob; layout: Layout }>()
const zoom = defineModel<number>('zoom', { required: true })

/** The page's height over its width, within margins that suit both A4 and Letter. */
const PAGE_SHAPE = 250 / 186
const SMALLEST = 0.6
const paper = useTemplateRef('paper')

// A crowded encounter is set smaller until it fits one page, for as long as it stays legible.
watch(
  [paper, () => layout],
  async () => {
    await document.fonts.ready
    const tooTall = () =>
      (paper.value?.offsetHeight ?? 0) > (paper.value?.offsetWidth ?? 0) * PAGE_SHAPE
    while (layout === 'encounter' && zoom.value > SMALLEST && tooTall()) {
      zoom.value = Math.round(zoom.value * 100 - 4) / 100
      await nextTick()
    }
  },
  { flush: 'post' },
)
</script>

<template>
  <div ref="paper" class="paper" :class="layout">
    <EncounterPage
      v-if="layout === 'encounter' && job.encounter"
      :sheet="job.encounter"
      :style="{ zoom }"
    />
    <template v-else>
      <StatCard
        v-for="(card, index) in job.cards"
        :key="index"
        :card="card"
        :notes="card.notes"
        :whole="layout === 'sheets'"
      />
    </template>
  </div>
</template>

<style scoped>
/* Paper is black on white, whatever the screen's colours. */
.paper {
  --text-muted: #555;
  --rule: 0.2mm solid #888;

  width: 186mm;
  color: black;
  font-size: 9pt;
  line-height: 1.25;
  overflow-wrap: anywhere;
}

.cards {
  columns: 2;
  column-gap: 4mm;
}

.cards > * {
  margin-bottom: 4mm;
  break-inside: avoid;
}

.sheets {
  font-size: 11pt;
}

.sheets > * + * {
  margin-top: 8mm;
  break-before: page;
}

@media print {
  .sheets > * + * {
    margin-top: 0;
  }
}
</style>
