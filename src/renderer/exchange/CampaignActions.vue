<script setup lang="ts">
import { listContents } from '@core/import/shelves'
import { useCampaign } from '../campaigns/store'
import ExportAndPrint from './ExportAndPrint.vue'
import { entriesJob } from './print/jobs'
import { exportCampaign } from './transfer'

const store = useCampaign()
</script>

<template>
  <ExportAndPrint
    export-label="Export the campaign"
    print-label="Print the party’s sheets"
    :save="() => exportCampaign(store.id, store.campaign)"
    :job="() => entriesJob(store.current, listContents(store.campaign, ['party']), 'sheets')"
  />
</template>
