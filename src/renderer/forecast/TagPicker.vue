<script setup lang="ts">
/** The tags of the roster and the garage, to narrow what the generator draws from. */
import { tagCounts } from '@core/library/entries'
import { computed, shallowRef } from 'vue'
import { useCampaign } from '../campaigns/store'

const chosen = defineModel<string[]>({ required: true })

const MOST_SHOWN = 24

const store = useCampaign()
const filter = shallowRef('')
const roster = computed(() => store.campaign.roster)
const garage = computed(() => store.campaign.garage)

/** The most used first. */
const tags = computed(() => tagCounts([...roster.value, ...garage.value]).map(({ tag }) => tag))

const shown = computed(() => {
  const wanted = filter.value.trim().toLowerCase()
  const matching = tags.value.filter((tag) => tag.toLowerCase().includes(wanted))
  return [...new Set([...matching.slice(0, MOST_SHOWN), ...chosen.value])]
})
</script>

<template>
  <fieldset v-if="tags.length > 0" class="flex-row wrap gap-1">
    <legend class="caption">Only enemies with one of these tags</legend>
    <input
      v-if="tags.length > MOST_SHOWN"
      v-model="filter"
      type="search"
      aria-label="Find a tag"
      placeholder="Find a tag"
    />
    <label v-for="tag in shown" :key="tag" class="option-card text-sm truncate">
      <input v-model="chosen" type="checkbox" :value="tag" />
      {{ tag }}
    </label>
  </fieldset>
</template>

<style scoped>
legend {
  margin-bottom: var(--space-1);
}

[type='search'] {
  width: 100%;
}

label {
  padding: 2px var(--space-2) 2px var(--space-1);
}

label input {
  vertical-align: -2px;
}
</style>
