<script setup lang="ts">
import {
  houseNumberText,
  readHouseNumber,
  chosenReading,
  type HouseNumber,
  type Ruling,
} from '@core/definition/rulings'
import { quoted } from '@core/words'
import UiField from '../../ui/UiField.vue'
import UiPanel from '../../ui/UiPanel.vue'
import TextCell from '../parts/TextCell.vue'
import { useCampaign } from '../store'

const { ruling } = defineProps<{ id: string; ruling: Ruling }>()
const store = useCampaign()

/** A default is never stored. */
function set(key: string, value: string, usual: string) {
  store.edit(`Change the house rule ${quoted(ruling.title)}`, (draft) => {
    const others = Object.entries(draft.rules).filter(([other]) => other !== key)
    draft.rules = Object.fromEntries(value === usual ? others : [...others, [key, value]])
  })
}

const usualText = (number: HouseNumber) => houseNumberText(number, undefined)

function setNumber(key: string, number: HouseNumber, typed: string) {
  set(key, readHouseNumber(number, typed || usualText(number)), usualText(number))
}
</script>

<template>
  <UiPanel :title="ruling.title">
    <template v-if="ruling.printed" #actions
      ><small class="muted">The game’s own choice</small></template
    >
    <div
      v-if="ruling.readings.length > 1"
      role="radiogroup"
      :aria-label="ruling.title"
      class="stack gap-1"
    >
      <label
        v-for="(reading, index) in ruling.readings"
        :key="reading.id"
        class="reading flex-row baseline"
      >
        <input
          type="radio"
          :name="id"
          :checked="chosenReading(ruling, store.campaign.rules[id]) === reading"
          @change="set(id, reading.id, ruling.readings[0].id)"
        />
        <span>{{ reading.text }} <small v-if="index === 0" class="muted">(default)</small></span>
      </label>
    </div>
    <p v-else>{{ ruling.readings[0].text }}</p>
    <div v-if="ruling.numbers" class="numbers tiles">
      <UiField
        v-for="(number, key) in ruling.numbers"
        :key="key"
        :class="{ 'span-all': 'names' in number }"
        :label="number.label"
        :hint="`Default ${usualText(number)}`"
      >
        <TextCell
          :value="houseNumberText(number, store.campaign.rules[key])"
          data-tip="Clear it for the default"
          :save="(typed) => setNumber(key, number, typed)"
        />
      </UiField>
    </div>
  </UiPanel>
</template>

<style scoped>
.reading {
  cursor: pointer;
}

.numbers {
  align-items: end;
  column-gap: var(--space-3);
}
</style>
