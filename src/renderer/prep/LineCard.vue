<script setup lang="ts">
import type { Line } from '@core/campaign/schema'
import type { Named } from '@core/campaign/shapes'
import { printed } from '@core/import/printout'
import { computedAsync } from '@vueuse/core'
import { computed } from 'vue'
import { useCampaign } from '../campaigns/store'
import StatCard from '../exchange/print/StatCard.vue'
import UiButton from '../ui/UiButton.vue'
import UiDialog from '../ui/UiDialog.vue'

const { line, sheet } = defineProps<{ line: Line; sheet: Named }>()
defineEmits<{ close: [] }>()
const store = useCampaign()

const list = computed(() =>
  store.campaign.garage.some(({ id }) => id === line.entry) ? 'garage' : 'roster',
)
const entry = computed(() => store.campaign[list.value].find(({ id }) => id === line.entry))
const reader = computedAsync(() => store.system.reader())
const card = computed(() => {
  const thing = { thing: sheet, notes: entry.value?.notes ?? '' }
  const { catalog, campaign } = store
  return reader.value && printed(thing, { catalog, reader: reader.value }, campaign)
})
</script>

<template>
  <UiDialog :title="sheet.name" width="40rem" @close="$emit('close')">
    <p v-if="line.changes" class="changes text-warning">
      Changed for this encounter: {{ line.changes }}
    </p>
    <StatCard v-if="card" class="on-screen" :card :notes="card.notes" />
    <template v-if="entry" #actions>
      <UiButton :to="`/campaign/${store.id}/${list}/${entry.id}`">Open in the {{ list }}</UiButton>
    </template>
  </UiDialog>
</template>

<style scoped>
.changes {
  margin-bottom: var(--space-2);
}

/* The printed card, in the screen's colours and under the dialog's own title. */
.card.on-screen {
  --rule: 1px solid var(--line);

  padding: 0;
  border: 0;
}

.on-screen > :deep(header > h3) {
  display: none;
}
</style>
