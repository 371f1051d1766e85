<script setup lang="ts">
import type { Found } from '@core/campaign/catalog'
import { claimPickUp, unclaimed, withOwed } from '@core/campaign/pick-ups'
import type { Owed, Recap } from '@core/campaign/recap-schema'
import type { PreparedFight } from '@core/campaign/schema'
import type { Flow } from '@core/fight/view/view'
import { quoted } from '@core/words'
import { computedAsync } from '@vueuse/core'
import { computed, shallowRef } from 'vue'
import { openDocument } from '../../api/saved-document'
import { newSeed } from '../../ui/seed'
import UiButton from '../../ui/UiButton.vue'
import UiPanel from '../../ui/UiPanel.vue'
import ListRow from '../parts/ListRow.vue'
import { useCampaign } from '../store'
import ClaimDialog from './ClaimDialog.vue'

const { recap, hasFight } = defineProps<{ recap: Recap; hasFight: boolean }>()
const store = useCampaign()
const claiming = shallowRef<{ owed: Owed; flow: Flow<Found> }>()

/** Only a recap of format version 1 needs its fight to say what is owed. */
const file = computedAsync(async () =>
  hasFight && !recap.owed && store.catalog.pickUps
    ? openDocument<PreparedFight>('fights', recap.id)
    : undefined,
)
const fight = computed(() => file.value?.doc.value.state)
const waiting = computed(() =>
  unclaimed(withOwed(store.catalog, store.campaign, recap, fight.value)),
)

function titleFor({ member }: Owed) {
  const name = store.campaign.party.find(({ id }) => id === member)?.sheet.name
  return `Pick-up for ${name ?? 'the party'}`
}

function begin(owed: Owed) {
  const flow = store.catalog.pickUps?.claim(store.campaign, owed, newSeed())
  claiming.value = flow && { owed, flow }
}

function hand({ id }: Owed, found: Found) {
  claiming.value = undefined
  store.edit(`Claim a pick-up from ${quoted(recap.name)}`, (draft) =>
    claimPickUp(store.catalog, draft, { recap: recap.id, owed: id, found }, fight.value),
  )
}
</script>

<template>
  <UiPanel v-if="waiting.length > 0" title="Pick-ups still owed">
    <ul>
      <ListRow v-for="owed in waiting" :key="owed.id" :title="titleFor(owed)" :detail="owed.reason">
        <UiButton @click="begin(owed)">
          Claim… <span class="visually-hidden">{{ owed.reason }}</span>
        </UiButton>
      </ListRow>
    </ul>
    <ClaimDialog
      v-if="claiming"
      :title="titleFor(claiming.owed)"
      :flow="claiming.flow"
      @found="hand(claiming.owed, $event)"
      @close="claiming = undefined"
    />
  </UiPanel>
</template>
