<script setup lang="ts">
import { computed, watch } from 'vue'
import { usePages } from '../ui/pages'
import UiPager from '../ui/UiPager.vue'
import UiPanel from '../ui/UiPanel.vue'
import LineRow from './LineRow.vue'
import PrepTable from './PrepTable.vue'
import { ROWS_ON_PAGE, usePrep } from './use-prep'

const { encounter, ridesFor } = usePrep()
const lines = computed(() => encounter.value.lines)
const { pages, shown } = usePages(() => lines.value, ROWS_ON_PAGE)
// What was just added is in view.
watch(lines, (now, before) => {
  if (now.length > before.length && now.at(-1)?.id !== before.at(-1)?.id)
    pages.turnTo(now.length - 1)
})

const withRides = computed(() => lines.value.some((line) => ridesFor(line).length > 0))

const columns = computed(() => [
  { title: 'Count', width: '3.5rem' },
  { title: 'Who' },
  { title: 'Range', width: '5.5rem' },
  { title: 'Round', width: '3.75rem' },
  { title: 'Group', width: '5.25rem' },
  ...(withRides.value ? [{ title: 'Rides in', width: '7rem' }] : []),
  { title: 'Options', width: '5.75rem', unseen: true },
])
</script>

<template>
  <UiPanel title="Forces">
    <template #actions><UiPager :pages of="lines" /></template>
    <p v-if="lines.length === 0" class="muted">
      Type who the party meets in the box above, or let the generator choose.
    </p>
    <PrepTable v-else :columns="columns">
      <LineRow v-for="line in shown" :key="line.id" :line="line" :with-rides="withRides" />
    </PrepTable>
  </UiPanel>
</template>
