<script setup lang="ts">
import { newMission } from '@core/campaign/create'
import { nextName } from '@core/campaign/prep'
import { quoted } from '@core/words'
import { Plus } from '@lucide/vue'
import { ref } from 'vue'
import { usePages } from '../../ui/pages'
import UiButton from '../../ui/UiButton.vue'
import UiEmpty from '../../ui/UiEmpty.vue'
import UiPager from '../../ui/UiPager.vue'
import ScreenPage from '../layout/ScreenPage.vue'
import NameDialog from '../parts/NameDialog.vue'
import { useCampaign } from '../store'
import MissionPanel from './MissionPanel.vue'

const store = useCampaign()
const naming = ref(false)

// A long campaign opens at the mission under way.
const underWay = store.campaign.missions.findIndex(({ completed }) => !completed)
const { pages, shown } = usePages(
  () => store.campaign.missions,
  5,
  underWay < 0 ? store.campaign.missions.length : underWay,
)

function add(name: string) {
  store.edit(`Add ${quoted(name)}`, ({ missions }) =>
    missions.push(newMission(crypto.randomUUID(), name)),
  )
  naming.value = false
  pages.turnTo(pages.total - 1)
}
</script>

<template>
  <ScreenPage title="Missions" width="58rem">
    <template #actions>
      <UiPager :pages of="missions" />
      <UiButton variant="primary" :icon="Plus" @click="naming = true">New mission</UiButton>
    </template>
    <MissionPanel v-for="mission in shown" :key="mission.id" :mission="mission" />
    <UiEmpty v-if="store.campaign.missions.length === 0" title="No missions yet">
      A mission is a run of encounters, with a reward at its end. Make one, and add its first fight.
    </UiEmpty>
    <NameDialog
      v-if="naming"
      title="New mission"
      action="Create"
      :name="nextName('Mission', store.campaign.missions)"
      @named="add"
      @close="naming = false"
    />
  </ScreenPage>
</template>
