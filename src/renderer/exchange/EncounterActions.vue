<script setup lang="ts">
import type { Encounter } from '@core/campaign/schema'
import { encounterParcel } from '@core/import/export'
import { useCampaign } from '../campaigns/store'
import ExportAndPrint from './ExportAndPrint.vue'
import { encounterJob } from './print/jobs'
import { saveParcel } from './transfer'

defineProps<{ encounter: Encounter }>()
const store = useCampaign()
</script>

<template>
  <ExportAndPrint
    export-label="Export the encounter"
    print-label="Print the encounter"
    :save="() => saveParcel(encounter.name, encounterParcel(store.campaign, encounter.id))"
    :job="() => encounterJob(store.current, encounter)"
  />
</template>
