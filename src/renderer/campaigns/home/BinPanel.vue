<script setup lang="ts">
import { counted, quoted } from '@core/words'
import { shallowRef } from 'vue'
import { whileBusy } from '../../api/busy'
import { removeForGood, restoreFromBin, type BinEntry } from '../../api/client'
import UiButton from '../../ui/UiButton.vue'
import UiPanel from '../../ui/UiPanel.vue'
import ConfirmDialog from '../parts/ConfirmDialog.vue'
import ListRow from '../parts/ListRow.vue'
import { when } from '../when'

defineProps<{ entries: BinEntry[] }>()
const emit = defineEmits<{ changed: [] }>()
const doomed = shallowRef<BinEntry>()

function detailText({ kind, fights, deletedAt }: BinEntry) {
  const along = fights > 0 ? ` with ${counted(fights, 'fight')}` : ''
  return `${kind === 'fights' ? 'Fight' : `Campaign${along}`} · deleted ${when(deletedAt)}`
}

async function act(action: typeof restoreFromBin, { kind, id }: BinEntry) {
  doomed.value = undefined
  await whileBusy(() => action(kind, id))
  emit('changed')
}
</script>

<template>
  <UiPanel v-if="entries.length > 0" title="Bin">
    <ul>
      <ListRow
        v-for="entry in entries"
        :key="entry.id"
        :title="entry.name"
        :detail="detailText(entry)"
      >
        <UiButton @click="act(restoreFromBin, entry)">
          Restore <span class="visually-hidden">{{ entry.name }}</span>
        </UiButton>
        <UiButton variant="quiet" @click="doomed = entry">
          <span
            >Delete <span class="visually-hidden">{{ entry.name }}</span> for good</span
          >
        </UiButton>
      </ListRow>
    </ul>
    <ConfirmDialog
      v-if="doomed"
      :title="`Delete ${quoted(doomed.name)} for good?`"
      action="Delete for good"
      danger
      @confirm="act(removeForGood, doomed)"
      @close="doomed = undefined"
    >
      <p>
        Its {{ doomed.kind === 'campaigns' ? 'fights, ' : '' }}log and backups go with it. This
        cannot be undone.
      </p>
    </ConfirmDialog>
  </UiPanel>
</template>
