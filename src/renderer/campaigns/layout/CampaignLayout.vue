<script setup lang="ts">
import { ChevronDown, Redo2, Undo2 } from '@lucide/vue'
import { computed, ref, shallowRef } from 'vue'
import { onBeforeRouteUpdate, RouterView, useRouter } from 'vue-router'
import { listCampaigns, type CampaignSummary } from '../../api/client'
import AppBar from '../../app/AppBar.vue'
import HelpButtons from '../../palette/HelpButtons.vue'
import { keyHint } from '../../ui/key-hint'
import UiButton from '../../ui/UiButton.vue'
import UiMenu from '../../ui/UiMenu.vue'
import { enter } from '../enter'
import NewCampaignDialog from '../home/NewCampaignDialog.vue'
import { useCampaign } from '../store'
import { useTyping } from '../typing'
import CampaignNav from './CampaignNav.vue'
import { useUndoKeys } from './undo-keys'

const store = useCampaign()
const router = useRouter()
const creating = ref(false)
const campaigns = shallowRef<CampaignSummary[]>([])

useUndoKeys()
useTyping()
onBeforeRouteUpdate(async (to) => {
  if (to.params.campaign !== store.id) await enter(String(to.params.campaign))
})
const loadOthers = async () => (campaigns.value = await listCampaigns())

const switches = computed(() => [
  ...campaigns.value
    .filter(({ id, archived }) => id !== store.id && !archived)
    .map(({ id, name }) => ({ label: name, run: () => router.push(`/campaign/${id}`) })),
  { label: 'New campaign…', run: () => (creating.value = true) },
  { label: 'All campaigns', run: () => router.push('/') },
])
</script>

<template>
  <div class="screen">
    <AppBar>
      <UiMenu label="Switch campaign" :items="switches">
        <button
          class="switch flex-row gap-1"
          data-tip="Switch campaign"
          @focus="loadOthers"
          @pointerenter="loadOthers"
        >
          <span class="truncate">{{ store.campaign.name }}</span>
          <ChevronDown :size="16" aria-hidden="true" />
        </button>
      </UiMenu>
      <span class="muted no-shrink">
        {{ store.system.name }}{{ store.campaign.archived ? ' · archived' : '' }}
      </span>
      <template #actions>
        <UiButton
          variant="quiet"
          :icon="Undo2"
          :disabled="!store.undoLabel"
          :data-tip="keyHint('Ctrl+Z')"
          @click="store.undo"
        >
          <span class="truncate step">Undo{{ store.undoLabel && `: ${store.undoLabel}` }}</span>
        </UiButton>
        <UiButton
          variant="quiet"
          :icon="Redo2"
          :label="store.redoLabel ? `Redo: ${store.redoLabel}` : 'Redo'"
          :disabled="!store.redoLabel"
          @click="store.redo"
        />
        <HelpButtons />
      </template>
    </AppBar>
    <div class="body">
      <CampaignNav />
      <main :key="store.id" class="filled grow"><RouterView /></main>
    </div>
    <NewCampaignDialog v-if="creating" @close="creating = false" />
  </div>
</template>

<style scoped>
.switch {
  font: 600 var(--text-lg) var(--font-display);
}

.step {
  max-width: min(20rem, 16cqw);
}

main {
  position: relative;
}

.body {
  display: flex;
  flex: 1;
  min-height: 0;
}
</style>
