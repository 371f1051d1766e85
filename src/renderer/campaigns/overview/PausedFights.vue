<script setup lang="ts">
import { quoted } from '@core/words'
import { Play, Trash2 } from '@lucide/vue'
import { moveToBin, type CampaignSummary, type FightSummary } from '../../api/client'
import { notify } from '../../api/notices'
import UiButton from '../../ui/UiButton.vue'
import UiPanel from '../../ui/UiPanel.vue'
import ListRow from '../parts/ListRow.vue'
import { when } from '../when'

/** With `campaigns`, each fight says which one it is in. */
const { campaigns = [] } = defineProps<{ fights: FightSummary[]; campaigns?: CampaignSummary[] }>()
const emit = defineEmits<{ changed: [] }>()

const detailText = ({ round, campaign, savedAt }: FightSummary) =>
  [`Paused in round ${round}`, campaigns.find(({ id }) => id === campaign)?.name, when(savedAt)]
    .filter(Boolean)
    .join(' · ')

async function bin({ id, name }: FightSummary) {
  await moveToBin('fights', id)
  notify(`${quoted(name)} is in the bin, on the first screen, where it can be restored.`)
  emit('changed')
}
</script>

<template>
  <UiPanel v-if="fights.length > 0" title="Paused fights">
    <ul>
      <ListRow
        v-for="fight in fights"
        :key="fight.id"
        :title="fight.name"
        :detail="detailText(fight)"
      >
        <UiButton :icon="Play" :to="`/fight/${fight.id}`">
          Resume <span class="visually-hidden">{{ fight.name }}</span>
        </UiButton>
        <UiButton
          variant="quiet"
          :icon="Trash2"
          :label="`Move ${fight.name} to the bin`"
          @click="bin(fight)"
        />
      </ListRow>
    </ul>
  </UiPanel>
</template>
