<script setup lang="ts">
import { defineAsyncComponent } from 'vue'
import UiDialog from '../../ui/UiDialog.vue'
import UiPalette from '../../ui/UiPalette.vue'
import { rowCommands, selectedName } from '../commands'
import { useFight } from '../fight-store'
import { useFlow } from '../flow-store'
import WholeLog from '../log/WholeLog.vue'
import { dialog } from './dialog'
import FormDialog from './FormDialog.vue'

// Whatever is typed into is imported above, since keys that came while it loaded would be lost.
const EncounterNotes = defineAsyncComponent(() => import('./EncounterNotes.vue'))
const LiveForecast = defineAsyncComponent(() => import('../../forecast/LiveForecast.vue'))

const store = useFight()
const flow = useFlow()

function close() {
  dialog.value = undefined
}
</script>

<template>
  <FormDialog
    v-if="flow.question.kind === 'form'"
    :key="flow.question.prompt"
    :form="flow.question"
  />
  <UiPalette
    v-else-if="dialog === 'row'"
    :title="selectedName()"
    :commands="rowCommands('')"
    @close="close"
  />
  <UiDialog v-else-if="dialog === 'log'" title="Log" width="46rem" @close="close"
    ><WholeLog
  /></UiDialog>
  <UiDialog v-else-if="dialog === 'notes'" title="Encounter notes" @close="close"
    ><EncounterNotes
  /></UiDialog>
  <UiDialog
    v-else-if="dialog === 'forecast'"
    title="Forecast from here"
    width="32rem"
    @close="close"
    ><LiveForecast :fight="store.fight"
  /></UiDialog>
</template>
