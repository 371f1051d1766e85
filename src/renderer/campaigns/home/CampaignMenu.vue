<script setup lang="ts">
import type { Campaign } from '@core/campaign/schema'
import { quoted } from '@core/words'
import { computed, ref } from 'vue'
import { whileBusy } from '../../api/busy'
import { moveToBin } from '../../api/client'
import { notify } from '../../api/notices'
import UiMenu from '../../ui/UiMenu.vue'
import { duplicateCampaign } from '../manage'
import NameDialog from '../parts/NameDialog.vue'
import { loadCaughtUp } from '../results'
import { editCampaign } from '../store'

const { id, name, archived } = defineProps<{ id: string; name: string; archived: boolean }>()
const emit = defineEmits<{ changed: []; binned: [] }>()
const renaming = ref(false)

function set(label: string, fields: Partial<Campaign>) {
  renaming.value = false
  return whileBusy(async () => {
    const campaign = await loadCaughtUp(id)
    editCampaign(campaign, label, (draft) => Object.assign(draft, fields))
    await campaign.file.saved()
    emit('changed')
  })
}

async function duplicate() {
  await loadCaughtUp(id)
  await duplicateCampaign(id)
  notify(`There is now a copy of ${quoted(name)}. Paused fights stay with the original.`)
  emit('changed')
}

async function bin() {
  await (await loadCaughtUp(id)).file.saved()
  await moveToBin('campaigns', id)
  notify(`${quoted(name)} is in the bin, on the first screen, where it can be restored.`)
  emit('binned')
}

const items = computed(() => [
  { label: 'Rename', run: () => (renaming.value = true) },
  { label: 'Duplicate', run: () => whileBusy(duplicate) },
  archived
    ? {
        label: 'Take out of the archive',
        run: () => set('Take out of the archive', { archived: false }),
      }
    : { label: 'Archive', run: () => set('Archive the campaign', { archived: true }) },
  { label: 'Move to the bin', danger: true, run: () => whileBusy(bin) },
])
</script>

<template>
  <UiMenu :label="`More for ${name}`" :items="items" />
  <NameDialog
    v-if="renaming"
    title="Rename the campaign"
    action="Rename"
    :name="name"
    @named="set('Rename the campaign', { name: $event })"
    @close="renaming = false"
  />
</template>
