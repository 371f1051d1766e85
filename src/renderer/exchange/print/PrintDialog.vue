<script setup lang="ts">
import { Printer } from '@lucide/vue'
import { computed, ref } from 'vue'
import { whileBusy } from '../../api/busy'
import UiButton from '../../ui/UiButton.vue'
import UiDialog from '../../ui/UiDialog.vue'
import type { Layout, PrintJob } from './jobs'
import PrintPaper from './PrintPaper.vue'

const { job } = defineProps<{ job: PrintJob }>()
const emit = defineEmits<{ close: [] }>()

const PREVIEWED = 24
const layout = ref(job.layout)
const zoom = ref(1)
const layouts = computed((): [Layout, string][] => [
  job.encounter ? ['encounter', 'Encounter sheet'] : ['sheets', 'Sheets, one a page'],
  ['cards', 'Stat cards'],
])
const preview = computed(() => ({ ...job, cards: job.cards.slice(0, PREVIEWED) }))
const print = () => whileBusy(() => window.print())
</script>

<template>
  <UiDialog title="Print" width="52rem" @close="emit('close')">
    <div class="print-preview" tabindex="0" role="group" aria-label="Preview">
      <PrintPaper v-model:zoom="zoom" :job="preview" :layout="layout" />
    </div>
    <p v-if="job.cards.length > PREVIEWED" class="muted">
      These are the first {{ PREVIEWED }}. All {{ job.cards.length }} will print.
    </p>
    <template #actions>
      <select v-model="layout" aria-label="Layout">
        <option v-for="[id, label] in layouts" :key="id" :value="id">{{ label }}</option>
      </select>
      <UiButton variant="primary" :icon="Printer" @click="print">Print</UiButton>
    </template>
  </UiDialog>
  <Teleport to="body">
    <div class="printout"><PrintPaper :job="job" :layout="layout" :zoom="zoom" /></div>
  </Teleport>
</template>

<style>
.print-preview {
  width: fit-content;
  margin: 0 auto var(--space-2);
  padding: 6mm;
  background: white;
}

.printout {
  display: none;
}

@page printout {
  margin: 12mm;
}

@media print {
  :root:has(.printout),
  body:has(.printout) {
    height: auto;
    overflow: visible !important;
    background: white;
    color-scheme: light;
  }

  body:has(.printout) > :not(.printout) {
    display: none;
  }

  .printout {
    display: block;
    page: printout;
  }
}
</style>
