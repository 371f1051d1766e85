<script setup lang="ts">
import { distancesIn, rangeText, readRange } from '@core/campaign/distances'
import { computed } from 'vue'
import TextCell from '../campaigns/parts/TextCell.vue'
import { useCampaign } from '../campaigns/store'
import { valueOf } from './use-prep'

/** `blank` is what it shows while `range` is ''. */
defineProps<{ range: string; blank?: string }>()
const emit = defineEmits<{ set: [range: string] }>()
const store = useCampaign()
const scale = computed(() => distancesIn(store.catalog, store.campaign))
</script>

<template>
  <TextCell
    v-if="scale.distanceUnit"
    :value="rangeText(scale, range)"
    :placeholder="blank"
    :data-tip="
      [`A number of ${scale.distanceUnit}`, ...scale.distances.map(({ label }) => label)].join(', ')
    "
    :save="(text) => emit('set', readRange(scale, text))"
  />
  <select v-else :value="range" @change="emit('set', valueOf($event))">
    <option v-if="range === ''" value="">{{ blank }}</option>
    <option v-for="{ id, label } in scale.distances" :key="id" :value="id">{{ label }}</option>
  </select>
</template>
