<script setup lang="ts">
import { destinationFor } from '@core/import/context'
import { entriesParcel, fileName } from '@core/import/export'
import { SHELVES } from '@core/import/findings'
import { listContents, SHELF_NAMES } from '@core/import/shelves'
import { Refusal } from '@core/refusal'
import { counted } from '@core/words'
import { Download, Import, Printer } from '@lucide/vue'
import { computed, shallowRef } from 'vue'
import { whileBusy } from '../api/busy'
import { useCampaign } from '../campaigns/store'
import UiButton from '../ui/UiButton.vue'
import UiMenu from '../ui/UiMenu.vue'
import { useFileMenu } from './host'
import { entriesJob, type PrintJob } from './print/jobs'
import PrintDialog from './print/PrintDialog.vue'
import { saveFile, saveParcel } from './transfer'

/** `chosen` has the ids of the ticked entries. With none, the whole shelf is meant. */
const { shelf, chosen } = defineProps<{ shelf: string; chosen: string[] }>()

const store = useCampaign()
const printing = shallowRef<PrintJob>()
const list = computed(() => SHELVES.find((one) => one === shelf) ?? 'roster')
const name = computed(() => `${store.campaign.name} - ${SHELF_NAMES[list.value]}`)
const what = computed(() =>
  chosen.length > 0 ? counted(chosen.length, 'ticked entry', 'ticked entries') : 'all',
)

function entries() {
  const ticked = new Set(chosen)
  const all = listContents(store.campaign, [list.value])
  if (all.length === 0) throw new Refusal('There is nothing in this list yet.')
  return ticked.size > 0 ? all.filter(({ id }) => ticked.has(id)) : all
}

function exportFile() {
  saveParcel(
    name.value,
    entriesParcel(
      store.campaign,
      entries().map(({ id }) => id),
    ),
  )
}

async function exportCsv() {
  const { rosterCsv } = await import('@core/import/roster-csv')
  const csv = rosterCsv(entries(), await destinationFor(store.system, store.campaign))
  saveFile(fileName(name.value, '.csv'), csv, 'text/csv')
}

async function print() {
  const layout = list.value === 'party' ? 'sheets' : 'cards'
  printing.value = await whileBusy(() => entriesJob(store.current, entries(), layout))
}

const exports = computed(() => [
  { label: `Export ${what.value} for Rangefinder`, run: () => whileBusy(exportFile) },
  ...(list.value === 'tables'
    ? []
    : [{ label: `Export ${what.value} as CSV`, run: () => whileBusy(exportCsv) }]),
])
useFileMenu({ export: () => whileBusy(exportFile), print })
</script>

<template>
  <div class="flex-row gap-0 no-shrink">
    <UiButton variant="quiet" :icon="Import" label="Import" :to="`/campaign/${store.id}/import`" />
    <UiMenu label="Export" :items="exports">
      <UiButton variant="quiet" :icon="Download" label="Export" />
    </UiMenu>
    <UiButton variant="quiet" :icon="Printer" :label="`Print ${what}`" @click="print" />
    <PrintDialog v-if="printing" :job="printing" @close="printing = undefined" />
  </div>
</template>
