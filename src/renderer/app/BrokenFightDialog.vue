<script setup lang="ts">
import type { Campaign } from '@core/campaign/schema'
import type { Fight } from '@core/fight/schema'
import { actionLabel, stepsToUndo } from '@core/history/undo'
import { quoted } from '@core/words'
import { computed, onBeforeMount, shallowRef } from 'vue'
import { moveToBin } from '../api/client'
import { notify } from '../api/notices'
import { openDocument, type SavedDocument } from '../api/saved-document'
import UiButton from '../ui/UiButton.vue'
import UiDialog from '../ui/UiDialog.vue'
import { openAfresh, type BrokenFight } from './broken-fight'

const { broken } = defineProps<{ broken: BrokenFight }>()
const emit = defineEmits<{ close: [] }>()

const file = shallowRef<SavedDocument<Fight>>()
onBeforeMount(async () => (file.value = await openDocument<Fight>('fights', broken.id)))

const lastSteps = computed(() => stepsToUndo(file.value?.doc.value.past ?? []))

async function tryAgain(fight: SavedDocument<Fight>, stepsBack = 0) {
  if (stepsBack > 0) fight.commit({ kind: 'undo', count: stepsBack })
  await fight.saved()
  openAfresh(broken.id)
}

async function exportWithCampaign({ campaign: id }: Fight) {
  const { exportCampaign } = await import('../exchange/transfer')
  await exportCampaign(id, (await openDocument<Campaign>('campaigns', id)).doc.value.state)
}

async function bin({ name }: Fight) {
  await moveToBin('fights', broken.id)
  notify(`${quoted(name)} is in the bin, where it can be restored.`)
  emit('close')
}
</script>

<template>
  <UiDialog v-if="file" title="This fight cannot be shown" width="42rem" @close="emit('close')">
    <div class="stack gap-3">
      <p v-if="broken.error === undefined">
        The page froze the last time that it opened <b>{{ quoted(file.doc.value.state.name) }}</b>,
        so it has been left closed.
      </p>
      <p v-else>
        Rangefinder ran into a fault while it drew <b>{{ quoted(file.doc.value.state.name) }}</b>.
      </p>
      <p>
        The fight is still saved, and everything else works as usual.
        <template v-if="lastSteps.length > 0"
          >Its last step was {{ quoted(actionLabel(lastSteps) ?? '') }}.</template
        >
      </p>
      <small v-if="broken.error" class="muted">The fault: {{ broken.error }}</small>
    </div>
    <template #actions>
      <UiButton @click="exportWithCampaign(file.doc.value.state)"
        >Export with its campaign</UiButton
      >
      <UiButton @click="bin(file.doc.value.state)">Move to the bin</UiButton>
      <UiButton v-if="lastSteps.length > 0" @click="tryAgain(file, lastSteps.length)"
        >Undo and open</UiButton
      >
      <UiButton @click="tryAgain(file)">Try again</UiButton>
    </template>
  </UiDialog>
</template>
