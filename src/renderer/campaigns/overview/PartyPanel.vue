<script setup lang="ts">
import { refreshParty } from '@core/campaign/carry'
import { Pencil } from '@lucide/vue'
import { dequal } from 'dequal'
import { ref } from 'vue'
import { notify } from '../../api/notices'
import NamedPortrait from '../../portraits/NamedPortrait.vue'
import UiButton from '../../ui/UiButton.vue'
import UiPanel from '../../ui/UiPanel.vue'
import ListRow from '../parts/ListRow.vue'
import { useCampaign } from '../store'
import GaugeDialog from './GaugeDialog.vue'
import MemberStanding from './MemberStanding.vue'

const store = useCampaign()
const adjusting = ref<string>()

function refresh() {
  const { party } = store.campaign
  store.edit('Refresh the party', (draft) => refreshParty(store.catalog, draft))
  if (dequal(party, store.campaign.party))
    notify(`Everyone alive already has all their ${store.catalog.words.refresh}.`)
}
</script>

<template>
  <UiPanel title="The party now">
    <template #actions>
      <UiButton v-if="store.campaign.party.length > 0" size="small" @click="refresh">
        Refresh {{ store.catalog.words.refresh }}
      </UiButton>
      <UiButton v-else size="small" :to="`/campaign/${store.id}/party`">Add characters</UiButton>
    </template>
    <p v-if="store.campaign.party.length === 0" class="muted">
      Add your players’ characters, and their wounds and ammo carry from fight to fight.
    </p>
    <ul v-else>
      <ListRow v-for="member in store.campaign.party" :key="member.id" :title="member.sheet.name">
        <template #lead
          ><NamedPortrait style="--portrait: 2.25rem" :name="member.sheet.name"
        /></template>
        <template #detail><MemberStanding :member="member" /></template>
        <UiButton
          variant="quiet"
          :icon="Pencil"
          :label="`Adjust ${member.sheet.name}`"
          @click="adjusting = member.id"
        />
      </ListRow>
    </ul>
    <GaugeDialog v-if="adjusting" :id="adjusting" @close="adjusting = undefined" />
  </UiPanel>
</template>
