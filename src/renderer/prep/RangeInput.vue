<script setup lang="ts">
import { rangeText, readRange } from '@core/campaign/distances'
import { useCampaign } from '../campaigns/store'
import TextCell from '../campaigns/TextCell.vue'
import { valueOf } from './use-prep'

/** `blank` is what it shows while `range` is ''. */
defineProps<{ range: string; blank?: string }>()
const emit = defineEmits<{ set: [range: string] }>()
const { catalog } = useCampaign()
</script>

<template>
  <TextCell
    v-if="catalog.distanceUnit"
    :value="rangeText(catalog, range)"
    :placeholder="blank"
    :data-tip="
      [`A number of ${catalog.distanceUnit}`, ...catalog.distances.map(({ label }) => label)].join(
        ', ',
      )
    "
    :save="(text) => emit('set', readRange(catalog, text))"
  />
  <select v-else :value="range" @change="emit('set', valueOf($event))">
    <option v-if="range === ''" value="">{{ blank }}</option>
    <option v-for="{ id, label } in catalog.distances" :key="id" :value="id">{{ label }}</option>
  </select>
</template>
