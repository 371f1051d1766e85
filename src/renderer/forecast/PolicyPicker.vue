<script setup lang="ts">
import { computed } from 'vue'
import UiField from '../ui/UiField.vue'
import { policiesFor, useForecaster } from './policies'

const { system } = defineProps<{ system: string }>()

const SIDES = [
  { side: 'party', label: 'The party plays' },
  { side: 'enemy', label: 'The enemy plays' },
] as const

const forecaster = useForecaster(() => system)
const chosen = computed(() => policiesFor(system))
const policies = computed(() => forecaster.value?.policies ?? [])
const findPolicy = (id: string | undefined) =>
  policies.value.find((policy) => policy.id === id) ?? policies.value[0]
</script>

<template>
  <UiField v-for="{ side, label } in SIDES" :key="side" :label>
    <select
      :value="findPolicy(chosen[side])?.id"
      :data-tip="findPolicy(chosen[side])?.text"
      @change="chosen[side] = ($event.target as HTMLSelectElement).value"
    >
      <option v-for="{ id, name } in policies" :key="id" :value="id">{{ name }}</option>
    </select>
  </UiField>
</template>
