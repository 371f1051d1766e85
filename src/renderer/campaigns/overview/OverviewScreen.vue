<script setup lang="ts">
import { newEncounter } from '@core/campaign/create'
import { addToCurrentMission, currentMission, nextEncounterName } from '@core/campaign/prep'
import type { Line } from '@core/campaign/schema'
import { listContents } from '@core/import/shelves'
import { quoted } from '@core/words'
import { computed } from 'vue'
import { useRouter } from 'vue-router'
import ExportAndPrint from '../../exchange/ExportAndPrint.vue'
import { entriesJob } from '../../exchange/print/jobs'
import { exportCampaign } from '../../exchange/transfer'
import QuickAdd from '../../prep/QuickAdd.vue'
import UiButton from '../../ui/UiButton.vue'
import UiPanel from '../../ui/UiPanel.vue'
import CampaignMenu from '../home/CampaignMenu.vue'
import ScreenPage from '../layout/ScreenPage.vue'
import MissionPanel from '../missions/MissionPanel.vue'
import { useCampaign } from '../store'
import { useFights } from '../use-fights'
import PartyPanel from './PartyPanel.vue'
import PausedFights from './PausedFights.vue'
import UnclaimedPanel from './UnclaimedPanel.vue'
import UnfiledFights from './UnfiledFights.vue'

const store = useCampaign()
const router = useRouter()
const { paused, unfiled, incomplete, reload } = useFights()
const mission = computed(() => currentMission(store.campaign))

async function prepare(lines: Line[]) {
  const encounter = {
    ...newEncounter(crypto.randomUUID(), nextEncounterName(store.campaign)),
    lines,
  }
  store.edit(`Add ${quoted(encounter.name)}`, (draft) =>
    addToCurrentMission(draft, encounter, crypto.randomUUID()),
  )
  await router.push(`/campaign/${store.id}/encounter/${encounter.id}`)
}
</script>

<template>
  <ScreenPage :title="store.campaign.name">
    <template #actions>
      <ExportAndPrint
        export-label="Export the campaign"
        print-label="Print the party’s sheets"
        :save="() => exportCampaign(store.id, store.campaign)"
        :job="() => entriesJob(store.current, listContents(store.campaign, ['party']), 'sheets')"
      />
      <CampaignMenu
        :id="store.id"
        :name="store.campaign.name"
        :archived="store.campaign.archived"
        @binned="router.push('/')"
      />
    </template>
    <UiPanel title="Prepare a fight">
      <QuickAdd place="overview" action="Prepare" @add="prepare" />
    </UiPanel>
    <div class="columns flex-row wrap gap-3">
      <div class="stack gap-3">
        <PausedFights :fights="paused" @changed="reload" />
        <UnfiledFights :fights="unfiled" :incomplete @changed="reload" />
        <MissionPanel v-if="mission" :key="mission.id" :mission="mission" />
        <UiPanel v-else title="No mission under way">
          <template #actions>
            <UiButton size="small" :to="`/campaign/${store.id}/missions`">Plan a mission</UiButton>
          </template>
          <p class="muted">
            Type who the party meets in the box above, and a new mission starts with that fight.
          </p>
        </UiPanel>
      </div>
      <div class="stack gap-3"><PartyPanel /><UnclaimedPanel /></div>
    </div>
  </ScreenPage>
</template>

<style scoped>
.columns > div {
  flex: 1 1 22rem;
  align-self: start;
  min-width: 0;
}

.columns > :first-child {
  flex: 2 1 28rem;
}
</style>
