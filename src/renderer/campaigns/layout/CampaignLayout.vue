<script setup lang="ts">
import { ChevronDown } from '@lucide/vue'
import { computed, ref, shallowRef } from 'vue'
import { onBeforeRouteUpdate, RouterView, useRouter } from 'vue-router'
import { listCampaigns, type CampaignSummary } from '../../api/client'
import AppBar from '../../app/AppBar.vue'
import UndoButtons from '../../app/UndoButtons.vue'
import HelpButtons from '../../palette/HelpButtons.vue'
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
          class="display-lg flex-row gap-1"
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
        <UndoButtons :history="store" />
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
main {
  position: relative;
}

.body {
  display: flex;
  flex: 1;
  min-height: 0;
}
</style>
