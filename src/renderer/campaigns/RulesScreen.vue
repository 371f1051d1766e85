<script setup lang="ts">
import { houseRulesOf, readingOf, type Ruling, type Rulings } from '@core/systems/rulings'
import { quoted } from '@core/words'
import { computed, onMounted, shallowRef } from 'vue'
import UiButton from '../ui/UiButton.vue'
import UiPanel from '../ui/UiPanel.vue'
import ScreenPage from './ScreenPage.vue'
import { useCampaign } from './store'

const store = useCampaign()
const rulings = shallowRef<Rulings>({})
onMounted(async () => (rulings.value = (await store.system.tracker()).rulings))

const settled = computed(() =>
  Object.values(rulings.value).filter(({ readings }) => readings.length === 1),
)

function choose(id: string, { title, readings }: Ruling, reading: string) {
  store.edit(`Change the house rule ${quoted(title)}`, (draft) => {
    const others = Object.entries(draft.rules).filter(([other]) => other !== id)
    draft.rules = Object.fromEntries(
      reading === readings[0].id ? others : [...others, [id, reading]],
    )
  })
}

const reset = () => store.edit('Reset the house rules', (draft) => (draft.rules = {}))
</script>

<template>
  <ScreenPage
    title="House rules"
    lead="Where the game’s text can be read more than one way, choose the reading for this campaign. These readings are ours, not the game’s."
  >
    <template #actions>
      <UiButton :disabled="Object.keys(store.campaign.rules).length === 0" @click="reset">
        Reset to the defaults
      </UiButton>
    </template>
    <div class="columns">
      <UiPanel v-for="[id, ruling] in houseRulesOf(rulings)" :key="id" :title="ruling.title">
        <div role="radiogroup" :aria-label="ruling.title" class="readings">
          <label v-for="(reading, index) in ruling.readings" :key="reading.id">
            <input
              type="radio"
              :name="id"
              :checked="readingOf(ruling, store.campaign.rules[id]) === reading"
              @change="choose(id, ruling, reading.id)"
            />
            <span
              >{{ reading.text }} <small v-if="index === 0" class="muted">(default)</small></span
            >
          </label>
        </div>
      </UiPanel>
    </div>
    <UiPanel v-if="settled.length > 0" title="Our other rulings">
      <dl class="columns">
        <div v-for="{ title, readings } in settled" :key="title">
          <dt>{{ title }}</dt>
          <dd class="muted">{{ readings[0].text }}</dd>
        </div>
      </dl>
    </UiPanel>
  </ScreenPage>
</template>

<style scoped>
.columns {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(26rem, 100%), 1fr));
  gap: var(--space-3);
  margin: 0;
}

.readings {
  display: grid;
  gap: var(--space-1);
}

label {
  display: flex;
  align-items: baseline;
  gap: var(--space-2);
  cursor: pointer;
}

dt {
  font-weight: 600;
}

dd {
  margin: 0;
}
</style>
