<script setup lang="ts">
import { Download, Printer } from '@lucide/vue'
import { shallowRef } from 'vue'
import { whileBusy } from '../api/busy'
import UiButton from '../ui/UiButton.vue'
import { useFileMenu } from './host'
import type { PrintJob } from './print/jobs'
import PrintDialog from './print/PrintDialog.vue'

const { save, job } = defineProps<{
  exportLabel: string
  printLabel: string
  save(): unknown
  job(): Promise<PrintJob>
}>()

const printing = shallowRef<PrintJob>()
const exportFile = () => whileBusy(save)
const print = async () => (printing.value = await whileBusy(job))
useFileMenu({ export: exportFile, print })
</script>

<template>
  <UiButton variant="quiet" :icon="Download" :label="exportLabel" @click="exportFile" />
  <UiButton variant="quiet" :icon="Printer" :label="printLabel" @click="print" />
  <PrintDialog v-if="printing" :job="printing" @close="printing = undefined" />
</template>
