<script setup lang="ts">
import { listHouseRules, isHouseRule, type Rulings } from '@core/definition/rulings'
import { computed, onMounted, shallowRef } from 'vue'
import UiButton from '../../ui/UiButton.vue'
import UiPanel from '../../ui/UiPanel.vue'
import ScreenPage from '../layout/ScreenPage.vue'
import { useCampaign } from '../store'
import HouseRule from './HouseRule.vue'

const store = useCampaign()
const all = shallowRef<Rulings>({})
onMounted(async () => (all.value = (await store.system.tracker()).rulings))

const rulings = computed<Rulings>(() =>
  Object.fromEntries(
    Object.entries(all.value).filter(([, ruling]) => ruling.when?.(store.campaign.rules) ?? true),
  ),
)

const settled = computed(() =>
  Object.values(rulings.value).filter((ruling) => !isHouseRule(ruling)),
)

const reset = () => store.edit('Reset the house rules', (draft) => (draft.rules = {}))
</script>

<template>
  <ScreenPage
    title="House rules"
    lead="Where the game’s text can be read more than one way, choose the reading for this campaign. Unless marked, these readings are ours."
  >
    <template #actions>
      <UiButton :disabled="Object.keys(store.campaign.rules).length === 0" @click="reset">
        Reset to the defaults
      </UiButton>
    </template>
    <div class="tiles gap-3" style="--tile: 26rem">
      <HouseRule
        v-for="[id, ruling] in listHouseRules(rulings)"
        :id="id"
        :key="id"
        :ruling="ruling"
      />
    </div>
    <UiPanel v-if="settled.length > 0" title="Our other rulings">
      <dl class="tiles gap-3" style="--tile: 26rem">
        <div v-for="{ title, readings } in settled" :key="title">
          <dt>
            <b>{{ title }}</b>
          </dt>
          <dd class="muted">{{ readings[0].text }}</dd>
        </div>
      </dl>
    </UiPanel>
  </ScreenPage>
</template>
