<script setup lang="ts">
import { sheetOfLine } from '@core/campaign/muster'
import { computed } from 'vue'
import { useCampaign } from '../campaigns/store'
import UiPanel from '../ui/UiPanel.vue'
import LineRow from './LineRow.vue'
import PrepTable from './PrepTable.vue'
import { usePrep } from './use-prep'

const store = useCampaign()
const { encounter, vehicles } = usePrep()

const withRides = computed(() =>
  encounter.value.lines.some((line) => {
    const sheet = sheetOfLine(store.campaign, line)
    return (
      sheet &&
      store.catalog.canRide(sheet) &&
      !line.protected &&
      vehicles.value[line.side].length > 0
    )
  }),
)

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
    <p v-if="encounter.lines.length === 0" class="muted">
      Type who the party meets in the box above, or let the generator choose.
    </p>
    <PrepTable v-else :columns="columns">
      <LineRow
        v-for="line in encounter.lines"
        :key="line.id"
        :line="line"
        :with-rides="withRides"
      />
    </PrepTable>
  </UiPanel>
</template>
