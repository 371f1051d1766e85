<script setup lang="ts">
import { counted, quoted } from '@core/words'
import { computed, ref, shallowRef, watch } from 'vue'
import { whileBusy } from '../api/busy'
import { listBackups, restoreBackup, type Backup, type DocumentKind } from '../api/client'
import { notify } from '../api/notices'
import UiButton from '../ui/UiButton.vue'
import UiField from '../ui/UiField.vue'
import UiPanel from '../ui/UiPanel.vue'
import ScreenPage from './layout/ScreenPage.vue'
import ConfirmDialog from './parts/ConfirmDialog.vue'
import ListRow from './parts/ListRow.vue'
import { loadCaughtUp } from './results'
import { useCampaign } from './store'
import { useFights } from './use-fights'
import { useStored } from './use-stored'
import { exactlyWhen, when } from './when'

const REASONS: Record<Backup['reason'], string> = {
  automatic: 'Automatic',
  'before-restore': 'As it was before a restore',
  'before-migration': 'As it was before an update',
  conflict: 'One of two versions',
  latest: 'The last save of another version',
}

const store = useCampaign()
const { fights, reload } = useFights()
const fight = ref('')
const chosen = shallowRef<Backup>()
const target = computed((): [DocumentKind, string] =>
  fight.value ? ['fights', fight.value] : ['campaigns', store.id],
)
const { stored: backups, reload: load } = useStored(() => listBackups(...target.value))
watch(target, () => ((backups.value = undefined), load()))
const reversible = computed(() => backups.value?.find(({ reason }) => reason === 'before-restore'))

function detailText({ reason, summary, revision, lastStep }: Backup) {
  if (!summary) return `${REASONS[reason]} · it cannot be read`
  const round = summary.kind === 'fights' && (summary.ended ? 'ended' : `round ${summary.round}`)
  const changes = `after ${counted(revision, 'change')}${lastStep ? `, the last ${quoted(lastStep)}` : ''}`
  return [REASONS[reason], quoted(summary.name), round, changes].filter(Boolean).join(' · ')
}

async function restore({ id, takenAt }: Backup) {
  chosen.value = undefined
  await whileBusy(async () => {
    await store.saved()
    await restoreBackup(...target.value, id)
    if (fight.value) await loadCaughtUp(store.id)
    await Promise.all([load(), reload()])
  })
  notify(`The backup of ${exactlyWhen(takenAt)} is restored.`)
}
</script>

<template>
  <ScreenPage
    title="Backups"
    lead="One is taken within two minutes of a change, and before every restore and update."
    width="52rem"
  >
    <template #actions>
      <UiButton v-if="reversible" @click="chosen = reversible">Reverse the last restore</UiButton>
    </template>
    <UiField label="Backups of">
      <select v-model="fight">
        <option value="">The campaign</option>
        <option v-for="{ id, name, savedAt } in fights" :key="id" :value="id">
          The fight {{ quoted(name) }}, {{ when(savedAt) }}
        </option>
      </select>
    </UiField>
    <UiPanel v-if="backups" title="Most changes first">
      <p v-if="backups.length === 0" class="muted">
        There is no backup yet. One follows your next change.
      </p>
      <ul v-else>
        <ListRow
          v-for="backup in backups"
          :key="backup.id"
          :title="exactlyWhen(backup.takenAt)"
          :detail="detailText(backup)"
        >
          <UiButton :disabled="!backup.summary" @click="chosen = backup">
            Restore <span class="visually-hidden">{{ exactlyWhen(backup.takenAt) }}</span>
          </UiButton>
        </ListRow>
      </ul>
    </UiPanel>
    <ConfirmDialog
      v-if="chosen"
      title="Restore this backup?"
      action="Restore"
      @confirm="restore(chosen)"
      @close="chosen = undefined"
    >
      <p>
        The {{ fight ? 'fight' : 'campaign' }} goes back to how it was on
        {{ exactlyWhen(chosen.takenAt) }}. How it is now is backed up first, so you can reverse
        this.
      </p>
    </ConfirmDialog>
  </ScreenPage>
</template>
