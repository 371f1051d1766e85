<script setup lang="ts">
import { unclaimed } from '@core/campaign/pick-ups'
import { counted } from '@core/words'
import { computed } from 'vue'
import UiButton from '../../ui/UiButton.vue'
import UiPanel from '../../ui/UiPanel.vue'
import ListRow from '../parts/ListRow.vue'
import { useCampaign } from '../store'

/** A table that never claims its pick-ups must not lose its overview to them. */
const MOST_SHOWN = 3

const store = useCampaign()
const owing = computed(() =>
  store.campaign.recaps.filter((recap) => unclaimed(recap).length > 0).toReversed(),
)
</script>

<template>
  <UiPanel v-if="owing.length > 0" title="Pick-ups still owed">
    <ul>
      <ListRow
        v-for="recap in owing.slice(0, MOST_SHOWN)"
        :key="recap.id"
        :title="recap.name"
        :detail="counted(unclaimed(recap).length, 'pick-up')"
      >
        <UiButton :to="`/campaign/${store.id}/recaps/${recap.id}`">
          Claim on the recap <span class="visually-hidden">of {{ recap.name }}</span>
        </UiButton>
      </ListRow>
    </ul>
    <p v-if="owing.length > MOST_SHOWN" class="muted">
      More are marked under Recaps, on {{ counted(owing.length - MOST_SHOWN, 'earlier fight') }}.
    </p>
  </UiPanel>
</template>
