<script setup lang="ts">
import type { StandIn } from '@core/odds/odds'
import { ref } from 'vue'
import UiField from '../ui/UiField.vue'

/** A stat line: one of the system's stand-ins, or the GM's own. */
const { choices } = defineProps<{ label: string; choices: readonly StandIn[] }>()
const text = defineModel<string>({ required: true })
const own = ref(!choices.some((choice) => choice.text === text.value))

function choose({ target }: Event) {
  const { value } = target as HTMLSelectElement
  own.value = value === ''
  if (!own.value) text.value = value
}
</script>

<template>
  <div class="stack gap-1">
    <UiField :label="label" :hint="own ? undefined : text">
      <select :value="own ? '' : text" @change="choose">
        <option v-for="choice in choices" :key="choice.text" :value="choice.text">
          {{ choice.label }}
        </option>
        <option value="">Your own…</option>
      </select>
    </UiField>
    <textarea v-if="own" v-model="text" rows="2" :aria-label="`${label}’s stat line`" />
  </div>
</template>
